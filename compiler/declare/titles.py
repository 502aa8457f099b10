"""What messages, traces and source maps call a rule or an effect."""

from ..model import Field, Kind, Rule, ThingDef


def rule_title(rule: Rule) -> str:
    if not rule.named:
        return f'a rule of "{rule.name}"'
    return f'rule "{rule.name}"' + (f' of "{rule.owner.name}"' if isinstance(rule.owner, ThingDef) else "")


def field_title(field: Field, holder: ThingDef | Kind) -> str:
    whose = f'"{holder.name}"' if isinstance(holder, ThingDef) else f"any {holder.name}"
    return f"`{field.name}` of {whose}"
