from tests.golden import Scene

SCENES = {"menu": Scene()}
