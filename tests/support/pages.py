"""Reading the pages as a player does."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shown_cards(page, within="#hand"):
    return page.locator(f"{within} [data-card]").evaluate_all("c => c.map(e => e.dataset.card)")


def open_cabinet(page):
    page.goto("/")
    expect(page.locator("#message")).not_to_be_empty()
