import pytest
from playwright.sync_api import expect

from fairdraw.web.screens import SCREENS
from tests.support.outside import ROOT, missing
from tests.support.pages import button, open_cabinet
from tests.support.play import play, play_everything

AXE = ROOT / "node_modules/axe-core/axe.min.js"


def faults_on(page):
    """Serious or critical accessibility problems, and anything wider than the screen."""
    if not AXE.exists():
        missing("axe-core (run `npm ci`)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    faults = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        faults.append("scrolls sideways")
    return faults


@pytest.fixture
def phone(open_page):
    return open_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")


@pytest.mark.long
def test_every_screen_is_accessible_and_fits_a_phone(phone, player, chain, esplora):
    drawn = play(player, hold=[0])
    committed = play_everything(player, chain, esplora)
    queries = {"/hold": "?cards=KhQhJh2s2d", "/holdem": f"?round={committed.id}"}
    paths = [screen.path + queries.get(screen.path, "") for screen in SCREENS]
    faults = {}
    for path in [*paths, f"/history?round={drawn.id}"]:
        phone.goto(path, wait_until="networkidle")
        faults[path] = faults_on(phone)
    assert {path: found for path, found in faults.items() if found} == {}


@pytest.mark.long
def test_the_cabinets_dialogs_and_many_hands_are_accessible(page, player):
    open_cabinet(page)
    page.keyboard.type("nnn 1 ")
    expect(page.locator("#check")).to_contain_text("✓")
    page.emulate_media(reduced_motion="reduce")
    assert faults_on(page) == []
    for name in ("Options", "See Pays", "Deposit", "Cash Out"):
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert faults_on(page) == []
        page.keyboard.press("Escape")
