import re

from playwright.sync_api import expect

import fairdraw
from fairdraw.analysis.strategy.charts import chart
from fairdraw.jsonform import to_json


def test_the_page_shows_the_chosen_chart_and_its_address_keeps_the_choice(open_page):
    page = open_page(viewport={"width": 360, "height": 740})
    page.goto("/strategy")
    basic = chart(fairdraw.paytable())
    expect(page.locator("#chart .words")).to_have_text([rule.text for rule in basic.rules])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Level").last.select_option("simple")
    expect(page.locator("#chart h2")).to_contain_text("the simple chart")
    page.reload()
    expect(page.locator("#chart li")).to_have_count(16)


def test_the_longest_chart_prints_black_on_one_sheet(page):
    longest = to_json(chart(fairdraw.paytable("full pay deuces")))
    rules = longest["rules"]
    wordy = rules[-1] | {"text": "Three to a straight flush, at most two gaps, no flush penalty"}
    rules += [wordy] * (70 - len(rules))
    page.route("**/analysis/chart", lambda route: route.fulfill(json=longest))
    page.goto("/strategy")
    expect(page.locator("#chart li")).to_have_count(70)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator("#chart .words").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_the_hold_page_names_the_line_and_links_to_its_chart(page):
    page.goto("/hold?cards=4h 4s 9c Jd Kh")
    expect(page.locator("#chart-line")).to_contain_text(": Low pair.")
    page.get_by_role("link", name="The basic chart").click()
    expect(page.locator("#chart h2")).to_have_text("9/6 Jacks or Better, 5 coins: the basic chart")
