import socket

import ifaddr
import pytest

from referee.errors import RefereeError
from referee.web.server import address


@pytest.fixture
def adapters(monkeypatch):
    def pretend(**addresses):
        found = [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 0), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return pretend


def test_the_home_network_comes_before_others_and_virtual_ones_are_passed_over(adapters):
    adapters(
        lo="127.0.0.1", docker0="172.17.0.1", utun3="10.8.0.2", vboxnet0="192.168.56.1",
        eth0="10.1.2.3", wlan0="192.168.1.23",
    )  # fmt: skip
    assert address.private_addresses() == ["192.168.1.23", "10.1.2.3"]


@pytest.mark.parametrize(
    ("real", "other"),
    [
        ("en0", "bridge100"),
        ("wlp3s0", "nebula1"),
        ("enp0s31f6", "mpqemubr0"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Cisco AnyConnect Secure Mobility Client Adapter"),
        ("Realtek RTL8821CE 802.11ac PCIe Adapter", "Acme Virtual Ethernet Adapter"),
    ],
)
def test_a_phones_hotspot_beats_a_virtual_machine_or_a_vpn(adapters, real, other):
    adapters(**{other: "192.168.64.1", real: "172.20.10.2"})
    assert address.private_addresses()[0] == "172.20.10.2"


def test_with_no_private_address_it_says_what_to_try(adapters, game):
    adapters(lo="127.0.0.1", eth0="203.0.113.7", en1="169.254.3.4", docker0="172.17.0.1")
    message = game.refused("serve", "unsupported")
    assert all(part in message for part in ("hotspot", "--host", "172.17.0.1"))


def test_by_default_it_listens_on_the_chosen_address_and_takes_the_next_free_port(monkeypatch):
    monkeypatch.setattr(address, "private_addresses", lambda: ["127.0.0.1", "10.1.2.3"])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(address, "USUAL_PORT", port)
        listener = address.listen(None, None)
        listener.socket.close()
        assert port < listener.port < port + 20
        assert (listener.host, listener.other_hosts) == ("127.0.0.1", ["10.1.2.3"])
        with pytest.raises(RefereeError, match=f"Port {port} is in use"):
            address.listen("127.0.0.1", port)


def test_an_address_that_cannot_be_had_is_refused_by_name(monkeypatch, game):
    def refuse(*_, **__):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    assert '"192.168.9.9" is not an address' in game.refused("serve --host 192.168.9.9", "usage")
