"""Install fairdraw into a clean environment outside the checkout, and use each part of it.

It builds and installs a wheel, or installs what the argument names, such as a git+file:// URL.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
BLOCK = "0000000000000000000095afefc37ba661eaba292807a98909983ab0ae5eeded"


def install(folder: Path) -> Path:
    if not sys.argv[1:]:
        build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
        subprocess.run(build, check=True, capture_output=True)
    wanted = sys.argv[1:] or list(folder.glob("*.whl"))
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = [programs / "python", "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, "--constraint", ROOT / "constraints.txt", *wanted], check=True)
    return programs / "fairdraw"


def play_through_the_server(program: Path) -> None:
    command = [program, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = re.search(r"http://[^/]+", server.stdout.readline())[0]
            client = httpx.Client(base_url=site, timeout=60, trust_env=False)
            static = ROOT / "src/fairdraw/web/static"
            files = (
                f"/static/{path.relative_to(static).as_posix()}" for path in static.rglob("*.*")
            )
            for path in ("/", "/verify.html", *files):
                client.get(path).raise_for_status()
            commitment = client.get("/api/v1/player").json()["commitment"]
            order = {"commitment": commitment, "client_seed": "check", "bet": 1}
            dealt = client.post("/api/v1/video-poker/rounds", json=order).json()
            client.post(f"/api/v1/video-poker/rounds/{dealt['id']}/draw", json={"hold": []})
        finally:
            server.terminate()


def use(program: Path) -> None:
    def run(*arguments: str, typed: str = "") -> str:
        return subprocess.check_output([program, *arguments], input=typed, text=True)

    assert "You played 1 round" in run("play", "--deposit", "20", typed="5\n1 2\nq\n")
    play_through_the_server(program)
    assert round(json.loads(run("analyze", "-g", "NSUD", "--json"))["return"], 6) == 0.997283
    assert "9/6 Jacks or Better" in run("games")
    assert "You win" in run("holdem", "--hash", BLOCK, "--cards", "7D JS 10H 5C KD")
    run("export", "ledger.jsonl")
    assert json.loads(run("verify", "ledger.jsonl", "--json"))["rounds"] == 3


with tempfile.TemporaryDirectory() as temporary:
    for name in [name for name in os.environ if name.startswith(("FAIRDRAW_", "PYTHONPATH"))]:
        del os.environ[name]
    os.environ["FAIRDRAW_HOME"] = os.fspath(Path(temporary, "home"))
    os.chdir(temporary)
    use(install(Path(temporary)))
    os.chdir(ROOT)
print("The installed package plays, serves, analyzes and verifies.")
