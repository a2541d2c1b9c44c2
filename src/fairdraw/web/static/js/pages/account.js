// Signing in and out of a hosted installation.

import { get, post, Refusal, request, showingRefusals } from "../lib/api.js";
import { byId, field, onPress, setText } from "../lib/dom.js";
import { remember } from "../lib/memory.js";

/** What the page noted for one account says nothing about the next. @param {string} path */
function leaveFor(path) {
  for (const name of ["unanswered", "sitting"]) remember(name, null);
  const target = new URL(path, location.origin);
  location.assign(target.origin === location.origin ? target : "/");
}

let isSignedIn = false;

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const credentials = { name: field("name").value, password: field("password").value };
  const change = { ...credentials, new_password: field("new-password").value };
  const path = event.submitter?.id === "register" ? "/accounts" : "/logins";
  showingRefusals("error", async () => {
    await (isSignedIn ? request("PUT", "/account/password", change) : post(path, credentials));
    leaveFor(new URLSearchParams(location.search).get("next") ?? "/");
  });
});
onPress("sign-out", () => request("DELETE", "/logins").finally(() => leaveFor("/account")));
byId("insecure").hidden = isSecureContext;

try {
  const { name } = await get("/account");
  isSignedIn = true;
  field("name").value = name;
  setText("status", `You are signed in as ${name}.`);
  for (const part of document.querySelectorAll("[data-signed-in], [data-signed-out]")) {
    part.toggleAttribute("hidden");
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
}
