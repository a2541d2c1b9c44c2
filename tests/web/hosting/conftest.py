import pytest

from fairdraw.web.hosting.admission import Admission


@pytest.fixture
def admission():
    return Admission()


@pytest.fixture
def register(api):
    """Makes an account, and returns the headers that act as it."""

    def registered(name):
        answer = api.post("/accounts", json={"name": name, "password": "correct horse"})
        api.cookies.clear()
        return {"Authorization": f"Bearer {answer.json()['token']}"}

    return registered
