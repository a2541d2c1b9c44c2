import pytest
from playwright.sync_api import expect

from fairdraw.web.hosting.admission import Admission
from tests.support.pages import button

NAME = "<img src=x onerror=alert(1)>"


@pytest.fixture
def admission():
    return Admission()


def test_a_visitor_creates_an_account_plays_and_signs_out(page):
    page.goto("/")
    page.get_by_label("Name").fill(NAME)
    page.get_by_label("Password", exact=True).fill("correct horse")
    button(page, "Sign In").click()
    expect(page.locator("#error")).to_contain_text("don't match")
    button(page, "Create Account").click()
    expect(page.locator("#message")).to_have_text("Deposit play money to begin")
    page.keyboard.type("a\n")
    expect(page.locator("#credit")).to_have_text("$100.00")
    page.keyboard.type("  ")
    expect(page.locator("#check")).to_contain_text("✓")
    assert page.evaluate("document.cookie") == ""
    page.get_by_role("link", name="Account").click()
    expect(page.locator("#status")).to_have_text(f"You are signed in as {NAME}.")
    button(page, "Sign Out").click()
    expect(button(page, "Sign In")).to_be_visible()
    assert page.request.get("/api/v1/player").status == 401
