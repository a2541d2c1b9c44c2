from playwright.sync_api import expect


def test_the_answer_follows_the_form_and_the_address_keeps_the_question(page):
    page.goto("/risk?bankroll=100&span=rounds&length=1000")
    answer = page.locator("#answer")
    expect(answer).to_contain_text("28.74%")
    expect(page.locator("#plots").get_by_role("img")).to_have_count(3)

    page.get_by_label("Length in").select_option("lifetime")
    expect(answer).to_contain_text("Ruin is certain")
    page.get_by_label("Risk to accept").fill("1")
    page.get_by_label("Cashback").fill("1")
    page.keyboard.press("Enter")
    expect(answer).to_contain_text("7,256 bets")
    page.reload()
    expect(answer).to_contain_text("$9,070.00")

    page.get_by_label("Bankroll, dollars").fill("1")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_contain_text("one bet ($1.25)")
    expect(answer).to_be_empty()
