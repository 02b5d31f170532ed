from umpire_host.sim.watch import Watch


def test_a_save_is_reported_once_and_only_when_it_is_finished(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("old")
    watch = Watch([path])
    assert not watch.saved()
    for step in path.unlink, path.touch, lambda: path.write_text("newer"):
        step()
        assert not watch.saved()
    assert [watch.saved(), watch.saved()] == [True, False]
