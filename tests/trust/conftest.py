import pytest

from support.littlefs_handheld import LittlefsHandheld
from umpire_host.packs import load_packs


@pytest.fixture
def littlefs_handheld(tmp_path_factory):
    def switch_on(*packs, **options):
        compiled = load_packs([str(pack) for pack in packs])
        return LittlefsHandheld(tmp_path_factory.mktemp("staged"), compiled, **options)

    return switch_on
