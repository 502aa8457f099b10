"""Finds this computer's address on the local network, and listens."""

import os
import socket
from contextlib import ExitStack
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from rulewright.runtime import UsageError

LOOPBACK = "127.0.0.1"
# The likeliest to be a home's network comes first. The last is also where containers live.
_LOCAL = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def local_addresses() -> list[str]:
    """Of this computer, the likeliest first. None of them can be reached from the internet."""
    own = [IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    return list(dict.fromkeys(str(address) for network in _LOCAL for address in own if address in network))


def address_to_share(named: str | None) -> str:
    if named is None:
        if not (found := local_addresses()):
            raise UsageError("This computer is on no local network. Join one, or name an --address.")
        return found[0]
    try:
        address = IPv4Address(named)
    except ValueError:
        raise UsageError(f"--address takes an IPv4 address such as 192.168.1.20, not {named}.") from None
    if address.is_unspecified or address.is_global or address.is_multicast:
        raise UsageError(
            f"{named} is not an address on a local network, which is all that a table is shared on."
        )
    return named


def listening(addresses: list[str], port: int) -> list[socket.socket]:
    """All on one port. Port 0 takes any that is free. Raises `OSError`."""
    sockets = []
    with ExitStack() as closing:
        for address in dict.fromkeys(addresses):
            opened = closing.enter_context(
                socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
            )
            # On Windows this option would let two servers share the port.
            opened.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name != "nt")
            opened.bind((address, port))
            opened.listen()
            port = opened.getsockname()[1]
            sockets.append(opened)
        closing.pop_all()
    return sockets
