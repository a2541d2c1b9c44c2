"""The page's verifier must agree with Python, and catch a cheating house."""

import json
import random

import pytest
from playwright.sync_api import expect

from fairdraw.cards.card import DECK, JOKER
from fairdraw.games import holdem
from fairdraw.house.proofs import proof_lines
from fairdraw.jsonform import to_json
from fairdraw.ledger.schema import players
from fairdraw.paytables.catalogue import families
from tests.support.blocks import EXAMPLE_HASH
from tests.support.pages import button, open_cabinet
from tests.support.play import play, play_everything, rehashed, stored_records


def call(page, module, function, cases):
    script = f"""async (cases) => {{
        const {{ {function} }} = await import("/static/js/verifier/{module}.js");
        return JSON.stringify(JSON.parse(cases).map((given) => {function}(...given)));
    }}"""
    return json.loads(page.evaluate(script, json.dumps(to_json(cases))))


def test_the_page_pays_and_deals_as_python_does(page):
    page.goto("/verify")
    chance, hands = random.Random(5), []
    for table in (family.default for family in families()):
        for _ in range(100):
            ranks = {2, *chance.sample(range(3, 15), chance.choice([1, 2, 4]))}
            few = [c for c in DECK if c.rank in ranks]
            pool = chance.choice([few, few, DECK[0::4], DECK[-20::4] + DECK[1:4]])
            hands.append([chance.sample([*pool, *[JOKER] * table.jokers], 5), table, 5])
    paid = [found["line"] for found in call(page, "lines", "payFor", hands)]
    assert paid == [table.winning_line(cards) for cards, table, _ in hands]

    deals = [
        [chance.randbytes(32).hex(), chance.choices(DECK[:9], k=chance.randrange(6)), rule]
        for rule in [*holdem.Rule] * 300
    ]
    expected = [
        holdem.deal(block, holdem.Selection(tuple(cards), rule)) for block, cards, rule in deals
    ]
    assert call(page, "holdem", "dealHoldem", deals) == to_json(expected)


def test_an_honest_round_gets_a_quiet_tick_even_across_a_reload(page, player):
    open_cabinet(page)
    page.get_by_text("Seeds and commitment").click()
    page.get_by_label("Your client seed").fill("my own")
    button(page, "Deal Hand").click()
    page.get_by_label("Your client seed").fill("my own")
    expect(page.locator("#fairness")).to_contain_text("used this seed before")
    expect(button(page, "Draw Cards")).to_be_visible()
    page.reload()
    button(page, "Draw Cards").click()
    expect(page.locator("#check")).to_have_text("✓ Checked against the commitment. See the working")
    assert stored_records(player)[2]["client_seed"] == "my own"


def swap_a_card(drawn):
    drawn["results"][0]["cards"][0] = "JOKER"


def change_the_pay(drawn):
    drawn["results"][0]["win"] += 25


def change_the_seed(drawn):
    drawn["server_seed"] = "0" * 64


@pytest.mark.parametrize("cheat", [swap_a_card, change_the_pay, change_the_seed])
def test_a_cheating_draw_gets_a_loud_warning(page, player, cheat):
    def tamper(route):
        drawn = route.fetch().json()
        cheat(drawn)
        route.fulfill(json=drawn)

    page.route("**/draw", tamper)
    open_cabinet(page)
    page.keyboard.type("  ")
    expect(page.locator(".alarm")).to_contain_text("the house failed")


def test_a_house_that_deals_from_its_own_client_seed_is_caught(page, player):
    def tamper(route):
        asked = route.request.post_data_json
        dealt = route.fetch(post_data=asked | {"client_seed": "the house's"}).json()
        route.fulfill(json=dealt | {"client_seed": asked["client_seed"]})

    page.route("**/rounds", tamper)
    open_cabinet(page)
    page.keyboard.type("  ")
    expect(page.locator(".alarm")).to_contain_text("dealt")


@pytest.mark.parametrize("change", [{"next_seed": "1" * 64}, {"nonce": 7}])
def test_a_house_that_drops_a_deal_and_changes_its_terms_is_caught(page, player, change):
    open_cabinet(page)
    with player.database.writing() as connection:
        connection.execute(players.update().values(change))
    page.route("**/rounds", lambda route: route.fulfill(status=503, json={"detail": "Busy."}))
    page.keyboard.press("Space")
    expect(page.locator(".alarm")).to_contain_text("changed its commitment")


def test_the_saved_page_verifies_from_disk(page, player, chain, esplora, tmp_path):
    committed = play_everything(player, chain, esplora)
    page.goto("/verify")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save this page").click()
    download.value.save_as(tmp_path / "verify.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "verify.html").as_uri())

    def check(proof):
        page.locator("#outcome").evaluate("e => e.replaceChildren()")
        page.get_by_label("Paste the proof").fill(proof)
        button(page, "Check the Proof").click()
        return page.locator("#outcome")

    records = stored_records(player)
    for round_id in {record["round"] for record in records if "round" in record}:
        expect(check("".join(proof_lines(player, round_id)))).to_contain_text("This round verifies")
    expect(check("not a proof")).to_contain_text("Not verified")

    records[3]["results"][0]["cards"][0] = "JOKER"
    records[3]["dealt"], records[2]["dealt"] = records[2]["dealt"], DECK[-20::4]
    steps = rehashed(records)[2:4]
    heading = {"kind": "proof", "format": 1, "round": steps[0]["round"]}
    [heading] = rehashed([heading | {"steps": [step["hash"] for step in steps]}])
    expect(check("\n".join(map(json.dumps, [heading, *steps])))).to_contain_text("cards.0 is")
    expect(page.locator("#outcome")).to_contain_text("dealt.")

    page.get_by_label("The receipt").fill(f"{committed.receipt} You win 51%")
    page.get_by_label("That block's hash").fill(EXAMPLE_HASH)
    button(page, "Deal the Block").click()
    expect(page.locator("#outcome")).to_contain_text("pair of sevens beats king high")

    page.get_by_label("Server seed").fill("51b5258b38fef00c9887b7ad6c728035")
    page.get_by_label("Client seed").fill("6ec29c0c4180fd3f802534e6c98810ff")
    button(page, "Shuffle").click()
    expect(page.locator("#working .chips").first).to_have_accessible_name("5 of Spades")


def test_history_filters_pages_and_opens_a_round(page, player):
    first = play(player, "two pair")
    for _ in range(20):
        play(player)
    page.goto("/history")
    page.get_by_role("link", name="Older").click()
    page.get_by_role("link", name="Two pair").click()
    expect(page.locator("#steps")).to_contain_text(first.server_seed)
    expect(page.locator("#balances")).to_contain_text("$100.00 before, $101.25 after")
    expect(page.locator("#working")).to_contain_text("This round verifies")
    page.get_by_role("link", name="All Rounds").click()
    page.get_by_label("Game").select_option("Showdown")
    expect(page.locator("#rounds")).to_have_text("No rounds here yet.")
