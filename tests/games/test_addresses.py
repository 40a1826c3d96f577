import ifaddr
import pytest

from config.server.banner import Banner
from games.pages.addresses import LISTENS_ON, lan_addresses, listens_to_this_machine_only, site_urls
from tests.support.games import new_game

# Each has virtual adapters first. A line is a name, Windows' description, and an address.
WINDOWS = [
    ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.22.48.1"),
    ("Ethernet 3", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("Ethernet", "Realtek PCIe GbE Family Controller", "169.254.10.3"),
    ("Work", "Wintun Userspace Tunnel", "192.168.200.7"),
    ("Wi-Fi", "Intel(R) Wireless-AC 9560", "10.1.2.3"),
    ("Loopback Pseudo-Interface 1", "Software Loopback Interface 1", "127.0.0.1"),
]
MACOS = [
    ("lo0", "lo0", "127.0.0.1"),
    ("utun4", "utun4", "100.101.5.6"),
    ("bridge100", "bridge100", "192.168.64.1"),
    ("en0", "en0", "10.1.2.3"),
]
LINUX = [
    ("docker0", "docker0", "172.17.0.1"),
    ("virbr0", "virbr0", "192.168.122.1"),
    ("tun0", "tun0", "192.168.9.2"),
    ("enp3s0", "enp3s0", "192.168.1.20"),
    ("wlp2s0", "wlp2s0", "10.1.2.3"),
]


@pytest.fixture
def have_adapters(monkeypatch):
    def have(lines):
        adapters = [
            ifaddr.Adapter(
                name, description, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, description, ip in lines
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return have


@pytest.mark.parametrize("lines", [WINDOWS, MACOS, LINUX])
def test_c11_wifi_comes_first_and_the_others_stay_on_offer(have_adapters, lines):
    have_adapters(lines)
    found = [address.ip for address in lan_addresses()]
    assert found[0] == "10.1.2.3"
    assert set(found) == {ip for _, _, ip in lines} - {"127.0.0.1"}


def test_c11_a_laptop_that_is_the_hotspot_offers_that_address(have_adapters):
    have_adapters(WINDOWS[:5])
    assert lan_addresses()[0].ip == "192.168.137.1"


def test_c11_the_terminal_gives_the_wifi_address(have_adapters, capfd, settings):
    settings.LANGUAGES = [("en", "English")]
    have_adapters(WINDOWS)
    Banner("0.0.0.0", 8000, None).show()
    shown = capfd.readouterr().out
    assert "Players join at http://10.1.2.3:8000/" in shown
    assert "http://172.22.48.1:8000/ (vEthernet (WSL))" in shown


@pytest.mark.parametrize(
    ("host", "best"),
    [
        ("localhost:8000", "http://10.1.2.3:8000"),
        ("[::1]:8000", "http://10.1.2.3:8000"),
        ("0.0.0.0", "http://10.1.2.3"),
        ("laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_phones_are_never_sent_to_localhost(have_adapters, rf, host, best):
    have_adapters(MACOS)
    assert site_urls(rf.get("/", headers={"host": host}))[0] == best


def test_with_no_network_the_address_in_use_is_given(have_adapters, rf):
    have_adapters(MACOS[:1])
    assert site_urls(rf.get("/", headers={"host": "localhost:8000"})) == ["http://localhost:8000"]


def test_the_public_url_overrides_every_adapter(rf, settings):
    settings.PUBLIC_URL = "https://quiz.example.org"
    assert site_urls(rf.get("/")) == ["https://quiz.example.org"]


@pytest.mark.parametrize(
    ("bound", "urls"),
    [("127.0.0.1", ["http://localhost:8000"]), ("10.1.2.3", ["http://10.1.2.3:8000"])],
)
def test_only_addresses_that_are_served_are_given(have_adapters, rf, monkeypatch, bound, urls):
    have_adapters(MACOS)
    monkeypatch.setenv(LISTENS_ON, bound)
    assert site_urls(rf.get("/", headers={"host": "localhost:8000"})) == urls
    assert listens_to_this_machine_only() == (bound == "127.0.0.1")


def test_c11_the_big_screen_is_given_the_wifi_address_first(have_adapters, client, host):
    have_adapters(MACOS)
    game = new_game(host)
    page = client.get(f"/screen/{game.code}/?key={game.screen_key}", headers={"host": "localhost"})
    assert page.context["room_config"]["addresses"][0]["url"] == "http://10.1.2.3"


def test_c11_the_address_that_a_mac_takes_on_an_ipv6_network_is_never_offered(have_adapters):
    have_adapters([("en0", "en0", "192.0.0.2"), ("en5", "en5", "172.20.10.2")])
    assert [address.ip for address in lan_addresses()] == ["172.20.10.2"]
