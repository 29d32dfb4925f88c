from desktop.domain.resume import Entry
from desktop.domain.tenure import tenures


def role(title, start, end="", organization="Harbourline Bank", **fields):
    return Entry(title=title, organization=organization, start=start, end=end, current=not end, **fields)


def test_promotions_form_one_tenure():
    manager = role("Manager", "2021-06", location="Salem")
    teller = role("Teller", "2015-08", "2021-05", location="Salem")
    bank, shop = tenures([manager, teller, role("Cashier", "2012", "2015", "Pinecrest Grocers")])
    assert bank.roles == (manager, teller)
    assert (bank.heading.start, bank.heading.current, bank.heading.location) == ("2015-08", True, "Salem")
    assert len(shop.roles) == 1


def test_coming_back_after_a_break_is_a_second_tenure():
    assert len(tenures([role("Analyst", "2023-06"), role("Intern", "2022-06", "2022-08")])) == 2


def test_a_tenure_claims_no_date_or_place_that_a_role_lacks():
    undated = Entry(title="Teller", organization="Harbourline Bank")
    (bank,) = tenures([role("Manager", "2021", "2023", location="Salem"), undated])
    assert (bank.heading.start, bank.heading.end, bank.heading.location) == ("", "", "")
