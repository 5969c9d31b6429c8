from marshmallow import fields

from hulkcore.game import seeds
from hulkcore.generator import settings

from .common import Strict, Word, check_seed


def _setting(name: str) -> Word:
    setting = next(each for each in settings.described() if each["name"] == name)
    choices = [choice["name"] for choice in setting["choices"]]
    word = Word(name, choices, setting["text"])
    word.load_default = setting["default"]
    return word


class GeneratorQuerySchema(Strict):
    seed = fields.String(
        validate=check_seed,
        metadata={
            "description": "A number or any text. It is random if it is left out or empty.",
            "maxLength": seeds.LONGEST_SEED,
        },
    )
    size = _setting("size")
    objective = _setting("objective")
    ruleset = _setting("ruleset")
