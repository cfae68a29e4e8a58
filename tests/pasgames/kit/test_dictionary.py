from pasgames.kit import dictionary


def test_the_dictionary_has_each_word_once_and_knows_its_endings():
    words = dictionary.plain_words()
    assert len(set(words)) == len(words) > 4000 and all(map(str.isalpha, words))
    assert {"PONIES", "BOXES", "STOMACHS", "HOPPING", "HOPING", "TYING"} < dictionary.all_forms()
