from shared import shell


def test_outside_an_executable_a_shell_gets_the_environment_as_it_is():
    inherited = {"LD_LIBRARY_PATH": "/opt/mine", "HOME": "/home/ann"}
    assert shell.clean_environment(inherited) == inherited
