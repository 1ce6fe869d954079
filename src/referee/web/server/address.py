"""Where the server listens: an address that phones can reach, and a port that is free."""

import errno
import re
import socket
from ipaddress import ip_address, ip_network
from itertools import product
from typing import NamedTuple

import ifaddr

from referee.errors import RefereeError
from referee.wording import listed, quoted

USUAL_PORT = 8377
_PORTS_TO_TRY = 20
_ALONE = 32  # the prefix of a network that has no room for a phone
# Likeliest first: a home's router nearly always hands out the first of these.
_PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|tunnel|tailscale|wireguard|zerotier|anyconnect|pangp|fortinet|nordlynx|wintun"
    r"|virtualbox|vmware|hyper-v|parallels",
    re.IGNORECASE,
)
# No list of virtual adapters is ever complete, so those known to be real come before any others.
_WIRELESS = re.compile(r"^(wl|en\d)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth|usb)|^(?!.*virtual).*(ethernet|gbe|gigabit)", re.IGNORECASE)


class Listener(NamedTuple):
    socket: socket.socket
    bound_to: str  # the address that it listens on, which may be that of all of them
    host: str  # as it goes in the link
    port: int
    other_hosts: list[str]  # that might have been chosen instead

    @property
    def origin(self) -> str:
        return f"http://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}"

    @property
    def is_for_this_computer_only(self) -> bool:
        return ip_address(self.bound_to).is_loopback


def listen(host: str | None, port: int | None) -> Listener:
    """A listening socket: by default on the private address, and the first free port."""
    shown, *others = private_addresses() if host in (None, "", "0.0.0.0", "::") else [host or ""]
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        if bound := _bound(host or shown, number):
            address, taken_port, *_ = bound.getsockname()
            return Listener(bound, address, shown, taken_port, [] if host else others)
    taken = f"Ports {ports[0]} to {ports[-1]} are" if port is None else f"Port {port} is"
    raise RefereeError("usage", f"{taken} in use. Give another with --port.")


def private_addresses() -> list[str]:
    """This computer's addresses on home networks, likeliest first. It refuses if there is none."""
    real: list[tuple[int, int, str]] = []
    virtual: list[str] = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name
        doubt = 0 if _WIRELESS.search(name) else 1 if _WIRED.search(name) else 2
        for each, (order, network) in product(adapter.ips, enumerate(_PRIVATE)):
            if not (isinstance(each.ip, str) and ip_address(each.ip) in network):
                continue
            if _VIRTUAL.search(name) or each.network_prefix == _ALONE:
                virtual.append(each.ip)
            else:
                real.append((doubt, order, each.ip))
    if real:
        return [address for *_, address in sorted(real)]
    passed_over = f" A VPN or a virtual machine has {listed(virtual)}." if virtual else ""
    raise RefereeError(
        "unsupported",
        f"This computer has no address on a private network, so phones can't reach it.{passed_over}"
        " Join the phones' Wi-Fi, or one phone's hotspot, and try again. Or give an address with"
        " --host: `--host 127.0.0.1` serves this computer alone.",
    )


def _bound(host: str, port: int) -> socket.socket | None:
    """None if the port is in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except PermissionError:
        message = f"This computer won't let referee use port {port}. Give another with --port."
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return None
        message = (
            f"{quoted(host)} is not an address of this computer. Give one that is, with no port, "
            "or leave --host out."
        )
    raise RefereeError("usage", message)
