from tests.scenes.proker import play, trip

SCENES = play.SCENES | trip.SCENES
