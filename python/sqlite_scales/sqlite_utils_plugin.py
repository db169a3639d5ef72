"""The sqlite-utils plugin."""

from sqlite_utils import hookimpl

from sqlite_scales import _plugin

prepare_connection = hookimpl(_plugin.prepare_connection)
