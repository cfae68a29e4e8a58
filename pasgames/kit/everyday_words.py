"""HANGMAN's words, for when there is no WORDS.DAT."""

_WORDS = """
acorn airport alarm anchor angle ankle apple apron arrow attic autumn avenue bacon badge bakery
balcony balloon bamboo banana bandage basket battery beach beard bedroom beetle bicycle birthday
biscuit blanket blossom bottle bracelet branch breakfast breeze brick bridge broom bubble bucket
butter button cabbage cactus calendar camel camera candle canoe canyon captain carpet carrot
castle ceiling cellar chair chalk cheese cherry chicken chimney chocolate circle circus cliff
clock closet cloud coconut coffee collar comet compass cookie copper corner cotton cousin crayon
cricket crown cupboard curtain cushion daisy dentist desert diamond dinner doctor dolphin donkey
doorbell dragon drawer dream drum eagle elbow elephant engine envelope eraser evening factory
family farmer feather fence fiddle finger flute forest fountain freezer friend frost garage
garden garlic giant ginger giraffe glacier glove goose grape gravel guitar hammer harvest hedge
helmet holiday honey horizon hospital husband iceberg igloo insect island jacket jelly jigsaw
journey juice jungle kangaroo kettle keyboard kitchen kitten knife knuckle ladder lantern laundry
leather lemon letter library lightning lizard lobster luggage magnet mango marble market meadow
medicine melon mirror mitten monkey morning mountain muffin museum mushroom mustard napkin
necklace needle noodle notebook number nurse oatmeal ocean octopus office onion orange orchard
ostrich oven oxygen oyster paddle painter pancake parade parrot peanut pebble pencil penguin
pepper piano picnic pillow pilot pirate planet plumber pocket potato pumpkin puppet puzzle
pyramid quarter queen question quilt rabbit radio rainbow raisin recipe rhythm ribbon river
rocket saddle sailor salad sandwich saucer scarf school scissors shadow shelf shoulder shovel
silver sister skeleton sleeve slipper snowflake soldier spider sponge spoon squirrel station
stomach strawberry street sugar summer sunflower sweater table teacher teapot telescope temple
thimble thunder ticket tiger toast tomato tongue towel tractor traffic treasure triangle trumpet
tulip tunnel turkey turtle umbrella uncle uniform valley vanilla velvet village vinegar violin
volcano voyage waffle wagon wallet walnut weather weekend whale wheel whisper whistle window
winter wizard wrist yacht yellow yogurt zebra zipper
"""
WORDS = _WORDS.upper().split()
