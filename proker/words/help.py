"""The help, in each language."""

from shared.runner.help import Help, HelpLabels

ENGLISH = Help(
    (
        "Bet with the arrows, and press Return for five cards.",
        "Hold any with 1 to 5. Return draws the others, once.",
        "The table at the top gives the odds of your hold.",
    ),
    """\
# Playing
B          Best Choice: holds the best cards for you
Up, Down   Risk a win to double it: is the next card higher, or lower?
Return     Keeps a win. In a Risk the ace is low.
F1 to F7   What the table at the top shows
S, L       Save or load a game. It is also saved at every hand.
Q          Quit

Esc opens the menus, and the mouse works everywhere.

# Training
C          The coach, who checks each hold
H          All 32 ways to play this hand, the best first
A          The same, for a hand that you type
X          A strategy chart for the game in play
D          Drills, for no money
!          A timed test
R          Your mistakes, to practise
I          Your history

# For a casino
Z          Choose a game and its pay table, or define your own
+          Add a real machine, with its coins, meters and cash back
=          Compare your machines, or play one
$          The Casino menu, which also has the returns and the bankroll

# Settings
O          Preferences, such as the language
U          The rules: pays, Risk and limits
""",
)
FRENCH = Help(
    (
        "Misez avec les flèches, puis Entrée donne cinq cartes.",
        "Gardez-en avec 1 à 5. Entrée tire les autres, une fois.",
        "Le tableau du haut donne les chances de votre choix.",
    ),
    """\
# Jouer
M          Meilleur choix : garde pour vous les meilleures cartes
Haut, Bas  Risquer un gain pour le doubler : plus haut, ou plus bas ?
Entrée     Garde un gain. Au Risque, l'as est bas.
F1 à F7    Ce que montre le tableau du haut
S, L       Sauver ou charger. La partie est aussi sauvée à chaque main.
Q          Quitter

Esc ouvre les menus, et la souris agit partout.

# S'entraîner
C          Le conseiller, qui vérifie chaque choix
H          Les 32 façons de jouer cette main, la meilleure d'abord
A          De même, pour une main que vous tapez
X          Un tableau de stratégie pour le jeu en cours
D          Des exercices, sans enjeu
!          Une épreuve chronométrée
R          Vos erreurs, à revoir
I          Votre historique

# Pour le casino
Z          Choisir un jeu et ses lots, ou définir le vôtre
+          Ajouter une vraie machine, avec ses pièces, compteurs et remise
=          Comparer vos machines, ou jouer sur l'une d'elles
$          Le menu Casino, qui a aussi les rendements et le capital

# Réglages
O          Les préférences, dont la langue
U          Les règles : lots, Risque et limites
""",
    labels=HelpLabels(
        "Comment jouer à {}",
        ("Espace", "Suite"),
        ("PgUp", "Avant"),
        ("Esc", "Fin"),
        "Page {} sur {}",
    ),
)
