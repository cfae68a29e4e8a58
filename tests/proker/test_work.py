from proker.work import Work, finish, release, stage


def steps(*shares):
    yield from shares
    return "done"


def test_the_share_that_is_done_never_goes_back():
    work, seen = Work(steps(0.25, 0.5, 0.125)), []
    for _ in range(4):
        work.step()
        seen.append((work.share, work.result))
    assert seen == [(0.25, None), (0.5, None), (0.5, None), (1, "done")]


def test_a_list_is_released_a_few_items_at_a_time():
    items = list(range(5))
    assert [len(items) for _ in release(items, 2)] == [3, 1, 0]


def test_a_stage_fills_its_own_stretch_of_the_whole():
    assert list(stage(0.25, 0.75, steps(0, 0.5))) == [0.25, 0.5, 0.75]
    assert finish(stage(0.25, 0.75, steps(0, 0.5))) == "done"
