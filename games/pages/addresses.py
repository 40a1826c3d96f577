"""Where phones can reach this machine, found by listing its adapters and never by connecting."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

# `serve` says where it listens through the environment, which its workers inherit.
LISTENS_ON = "QUIZNIGHT_LISTENS_ON"
# Linux and macOS have short device names; Windows has a name and a driver's description.
HOTSPOT = re.compile(r"wi-fi direct|hosted network|^ap\d", re.I)
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|incus|cni|podman|flannel|cali|vmnet|vboxnet|vnic|bridge"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|ham|awdl|llw|lo\d*\b)"
    r"|virtual|vethernet|hyper-v|vmware|parallels|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|nordlynx|mullvad|proton|warp|hamachi|anyconnect|fortinet|pangp|juniper|tap-|loopback"
    r"|bluetooth",
    re.I,
)
WIRELESS = re.compile(r"^wl|^en0\b|wi-?fi|wireless|wlan|802\.11", re.I)
# Home routers hand out the first of these, and containers and VPNs favour the last.
PRIVATE_NETWORKS = [ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# No other device reaches these. A Mac takes 192.0.0.2 on a network that has only IPv6 (RFC 7335).
INWARD = [ip_network(n) for n in ("0.0.0.0/8", "127.0.0.0/8", "192.0.0.0/29")]


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    prefix: int = field(default=32, compare=False)

    @property
    def network(self) -> str:
        return str(ip_network((self.ip, self.prefix), strict=False))


def lan_addresses() -> list[Address]:
    """This machine's IPv4 addresses, the likeliest to reach a phone in the room first (C11)."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    ranks = {
        Address(ip.ip, ip.nice_name, ip.network_prefix): _rank(
            IPv4Address(ip.ip), f"{ip.nice_name} {adapter.nice_name}"
        )
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not any(IPv4Address(ip.ip) in own for own in INWARD)
    }
    return sorted(ranks, key=ranks.__getitem__)


def _rank(ip: IPv4Address, names: str) -> tuple[bool, int, int]:
    if HOTSPOT.search(names):
        kind = 2
    elif VIRTUAL.search(names):
        kind = 3
    else:
        kind = 0 if WIRELESS.search(names) else 1
    network = next((n for n, private in enumerate(PRIVATE_NETWORKS) if ip in private), 3)
    # An adapter gives itself a link-local address when no network answers it.
    return ip.is_link_local, kind, network


def is_this_machine_only(host: str) -> bool:
    """Whether another device would take this name to mean itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def listens_to_this_machine_only() -> bool:
    return ip_address(os.environ.get(LISTENS_ON, "0.0.0.0")).is_loopback


def site_urls(request: HttpRequest) -> list[str]:
    """The addresses to give to other devices, best first and with no closing slash."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    in_use = urlsplit(f"{request.scheme}://{request.get_host()}")
    port = f":{in_use.port}" if in_use.port else ""
    bound = os.environ.get(LISTENS_ON, "0.0.0.0")
    served = [each.ip for each in lan_addresses() if bound in ("0.0.0.0", "::", each.ip)]
    on_lan = [f"{in_use.scheme}://{ip}{port}" for ip in served]
    if is_this_machine_only(in_use.hostname or ""):
        return on_lan or [in_use.geturl()]
    return list(dict.fromkeys([in_use.geturl(), *on_lan]))


def best_url(request: HttpRequest) -> str:
    """The first of `site_urls`, without listing the adapters for each phone in the room."""
    in_use = urlsplit(f"{request.scheme}://{request.get_host()}")
    if settings.PUBLIC_URL or is_this_machine_only(in_use.hostname or ""):
        return site_urls(request)[0]
    return in_use.geturl()
