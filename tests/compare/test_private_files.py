"""No run sees another's files, and the user's folder stays as it was."""

import os
from pathlib import Path

import pytest
from compare_kit import ALIKE, APART, compare, found, report, save

from cellspec.compare import views

RESUMES = """
    import os, shutil, sys, watched
    from pathlib import Path
    done = Path(sys.argv[1])
    epoch = int(done.read_text()) + 1 if done.exists() else 1
    done.write_text(str(epoch))
    print(watched.steady(epoch), os.getcwd(), __file__)
"""


@pytest.fixture(params=["overlay", "mirror"])
def view(request, monkeypatch, project, tmp_path):
    if request.param == "mirror":
        monkeypatch.setattr(views, "can_overlay", lambda *_: False)
    elif not views.can_overlay([project], tmp_path):
        pytest.skip("this system allows no overlay")
    return request.param


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_each_run_starts_from_the_users_files_and_leaves_them(view, project):
    save("5" + " " * 1_000_000, "data/large.txt")
    save("x", "old/log.txt")
    path = save(RESUMES + "    shutil.rmtree('old')\n    open(sys.argv[2], 'a').write('1')\n    os.mkdir('out')")
    before = contents(project)
    compare(path, *ALIKE, "--", "epochs.txt", "data/large.txt", status=0)
    compare(path, *ALIKE, "--", "data/large.txt", project / "epochs.txt", status=0)
    assert contents(project) == before


def test_the_whole_project_is_private_and_its_neighbours_are_in_reach(view, project, monkeypatch):
    save("", "pyproject.toml")
    save("3", "../data set/size.txt")
    save(RESUMES + "    assert open('../../data set/size.txt').read() == '3'", "scripts/train.py")
    Path("watched.py").rename("scripts/watched.py")
    monkeypatch.chdir("scripts")
    compare("train.py", *ALIKE, "--", "../epochs.txt", status=0)
    assert not (project / "epochs.txt").exists()


def test_a_file_outside_the_project_is_inconclusive_until_it_is_private(view, tmp_path):
    outside = tmp_path / "checkpoints"
    outside.mkdir()
    compare(save(RESUMES), *ALIKE, "--private", outside, "--", outside / "epochs.txt", status=0)
    assert not contents(outside)
    assert f"--private {outside}" in compare(save(RESUMES), *ALIKE, "-j", "1", "--", outside / "epochs.txt", status=3)


def test_a_mirror_refuses_a_write_that_it_cannot_keep_private(monkeypatch, project):
    monkeypatch.setattr(views, "can_overlay", lambda *_: False)
    path = save(f"import watched\nwatched.steady()\nopen({str(project / 'out.txt')!r}, 'w')")
    assert "tried to change" in compare(path, *ALIKE, status=3)
    assert not (project / "out.txt").exists()


def test_a_mirror_tells_when_native_code_wrote_through_a_link(monkeypatch):
    monkeypatch.setattr(views, "can_overlay", lambda *_: False)
    save("x" * 1_000_000, "large.txt")
    path = save("import os, watched\nwatched.steady()\nos.system('echo >> large.txt')")
    assert "large.txt was changed during a run" in compare(path, *ALIKE, status=3)


def test_a_mirror_does_not_copy_a_data_set(project, tmp_path):
    save("x" * 1_000_000, "data/train.bin")
    for number in range(2100):
        save("x", f"images/{number}.jpg")
    root = tmp_path / "view"
    mirror = views.Mirror([project], root, tmp_path / "scratch")
    copies = [name for folder, _, names in os.walk(root) for name in names if not Path(folder, name).is_symlink()]
    assert copies == ["watched.py"]
    assert Path(mirror.translate(str(project / "images/7.jpg"))).read_text() == "x"


def test_what_the_program_writes_as_text_is_compared(view, no_experiments):
    code = (
        "import watched\nwatched.steady()\nopen('out.txt', 'w').write(str(hasattr(watched.ms.Tensor, 'register_hook')))"
    )
    document = report(save(code), "--on", "2.0.0", "--on", "2.7.1", status=1)
    assert found(document)[0][:2] == (3, "text") and document["differences"][0]["values"] == ["False", "True"]
    compare(save("import watched\nopen('out.txt', 'w').write(str(watched.steady()))"), *APART, status=0)


def test_a_forked_helper_does_not_tell_of_its_parents_files():
    path = save("""
        import multiprocessing, watched
        open("log.txt", "w").write(str(watched.steady()))
        if watched.ms.__version__ == "2.7.1":
            (helper := multiprocessing.get_context("fork").Process(target=int)).start()
            helper.join()
    """)
    compare(path, *ALIKE, status=0)
