"""Prints every figure of the shipped product beside its baseline, on data it did not train on."""

from importlib import import_module

from training.data import command_line

AREAS = (
    "syntax",
    "passives",
    "specificity",
    "simplification",
    "splitting",
    "rewrites",
    "vocabulary",
)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=AREAS, default=AREAS, metavar="AREA", help=", ".join(AREAS)
    )
    arguments = parser.parse_args()
    for area in arguments.only:
        print(f"\n{area.capitalize()}")
        for figure in import_module(f"training.{area}.evaluate").figures(arguments.data):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
