"""The JSON Schema for editors. `python -m umpire_host.packs.schema` prints it."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from umpire_host.packs.models import PackSpec


class _ForToml(GenerateJsonSchema):
    """TOML has no null, and a title that repeats the key tells an editor nothing."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema_text() -> str:
    schema = PackSpec.model_json_schema(schema_generator=_ForToml)
    return json.dumps({"$schema": _ForToml.schema_dialect, **schema}, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
