"""Gathers the commands, and turns bad input into a message and exit code 2."""

import pkgutil
import sys
from importlib import import_module

import typer

from schrum.cli import commands
from schrum.cli.launch import launch
from schrum.cli.options import language
from schrum.errors import SchrumError


def main() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(launch)
    for module in pkgutil.iter_modules(commands.__path__):
        app.command(module.name)(import_module(f"{commands.__name__}.{module.name}").command)
    try:
        app(prog_name="schrum")
    except SchrumError as error:
        print(error.say(language()), file=sys.stderr)
        sys.exit(2)
