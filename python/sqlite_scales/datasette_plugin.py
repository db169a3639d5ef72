"""The Datasette plugin."""

from datasette import hookimpl

from sqlite_scales import _plugin

prepare_connection = hookimpl(_plugin.prepare_connection)
