from zlib import crc32

from pasgames.kit import dictionary


def test_the_short_list_is_the_one_that_seeds_have_always_picked_from():
    words = dictionary.short_list()
    assert (len(words), crc32(" ".join(words).encode())) == (321, 3544088195)
    assert set(words) < set(dictionary.plain_words())
