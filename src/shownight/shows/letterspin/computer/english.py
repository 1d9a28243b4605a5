"""Common English words, commonest first, model-written from general knowledge of the language.

No pack has contributed to this list, and none may: a computer must not know the puzzles.
"""

UNINFLECTED = """
the a of and to in is you it for on that i with at as be are was my your he have this from by not
but or we they an all do no up out so if me what there can will his her she one has had more when
who it's don't how about than too into over our their them him were been would off down just some
here now then only very any where why which these those its us did does got i'm never always again
two before after through under around away well much many most every each other both few could
should may might must am let's can't that's you're i'll what's there's isn't won't didn't doesn't
i've we're i'd he's she's they're you'll we'll you've we've who's here's wasn't aren't couldn't
wouldn't haven't shouldn't o'clock yes also even still ever once twice while until because without
within between against across along among above below behind beside beyond near upon onto toward
towards during since though although unless whether either neither nor yet else such same another
less least better best worse worst enough almost already often sometimes soon together apart ahead
inside outside anything everything nothing something anyone everyone someone nobody everybody
somebody anybody anywhere everywhere nowhere somewhere myself yourself himself herself itself
ourselves themselves yours ours hers whose whom shall cannot perhaps maybe quite rather instead
however therefore indeed per oh three four five six seven eight nine ten eleven twelve said made
went came took gave knew told found thought being done gone seen known given taken kept held brought
began begun wrote written stood heard meant met ran paid sat spoke spoken led grew grown lost fell
fallen sent built understood drew drawn broke broken spent risen drove driven bought wore worn chose
chosen caught fought taught sold won ate eaten slept threw thrown flew flown sang sung swam hid
hidden shook woke froze frozen stole stolen blew blown bent fed hung laid lit rode rang sank sunken
stuck struck swept torn bitten forgot forgotten born burnt dug spun men women children feet teeth
mice geese people leaves knives wolves halves shelves loaves
"""
"""Grammar words, small numbers and irregular forms, which take no endings."""

_EVERYDAY = """
time good day go get make like know take see come look new way think first back work year last long
great little old right big high life world hand home man give use want thing place house water say
tell find keep put let help show play run turn call try ask need feel leave start end open small
large next early late young own part eye head face side night week school family friend name line
word number room door book light money story fact point case child woman mother father boy girl baby
city town country state road street car game food love mind heart body foot air fire land sea sun
tree paper music white black red blue green hot cold full free hard easy real true sure bad happy
fine clear close short low deep far fast slow half whole second third hour minute morning evening
today tomorrow yesterday month live move hold bring happen write read sit stand lose pay meet learn
change lead watch follow stop speak talk walk win grow buy wait send build stay fall cut reach pass
sell break eat drink sleep hear believe remember seem mean become begin set add spend offer pull
push carry drive draw catch throw choose wear sing dance fly ride swim jump laugh smile cry hope
wish care thank please question answer problem idea kind form order group team party job business
company power law war art history science table window wall floor bed box board field ground top
bottom front middle centre north south east west left piece bit lot class student teacher office
market shop store price cost value letter picture colour sound voice news matter reason result level
age course plan rule test study step space star moon earth sky rain wind snow weather summer winter
spring autumn river hill mountain island garden park farm dog cat horse bird fish animal flower rock
stone wood glass gold silver ice ball boat ship train station king queen doctor police hair arm leg
finger mouth ear nose skin blood brother sister son daughter wife husband parent person human nature
health dinner lunch breakfast tea coffee milk bread egg cake apple sweet warm cool dark bright
strong heavy soft dry wet clean fresh rich poor safe wild quiet loud quick simple single double
special different important possible ready wrong nice pretty beautiful fair round square straight
flat wide thin thick tall empty busy common public private local national natural social general
main major final certain able sorry dear glad fun funny luck lucky dream chance moment future past
present rest peace truth sense view sight touch taste smell sign mark note list card key lock ring
bell clock phone film song band stage race match sport club goal score prize gift holiday trip
travel visit journey bridge church castle tower village beach forest lake path track corner edge
base cover fill pick drop hit kick roll shake wave cross join share save serve act check count cook
wash dress paint print press post hang hide hunt climb burn blow beat bear lie lay rise raise lift
miss enjoy agree allow appear arrive return receive decide explain describe develop produce provide
include continue create expect consider suggest support report remain require understand teach
forget finish fight fit fix guess hurry listen mix pack plant practise prepare promise protect prove
shout shut sink spell spread stick strike suit switch tie trust wake wonder worry welcome hello
goodbye
"""

_FAMILIAR = """
system program government service area member community president information education research
force policy process effect control interest development role effort rate drug leader decision
relationship difference building action model season society tax director position player record
event official court figure industry image data practice product patient worker movie technology
computer type attention source organisation evidence population energy period material situation
activity century choice subject risk security bank project deal performance series army camera
quality language management opportunity author section character economy pressure response degree
attack region television article page term design size fund unit staff loss disease manager college
university hospital hotel restaurant kitchen library museum theatre factory airport trade skill
crime style trouble memory knowledge experience success culture machine method amount detail example
feature range scene shape speech standard structure surface trial weight length height speed
distance direction account address advice agent audience balance benefit budget career challenge
chapter charge coach collection comment condition contact content contract conversation copy credit
crowd customer damage danger date debate demand desk duty election engine environment error exercise
fashion fear flight focus freedom guest guide habit heat honour income issue item judge justice
labour lady lesson limit link magazine map master meal measure message metal mile mistake neighbour
noise object ocean oil opinion pain pair partner pattern photo planet plate pleasure pocket pool
pound profit progress purpose radio review reward safety sale salt sand scale screen seat secret
sentence shoe shoulder signal silence soil soldier solution spirit spot steel stock storm stress
sugar supply surprise target task theory ticket title tool tour traffic truck uncle aunt cousin
valley variety vote wheel wine wing winner youth bag basket bath bottle bowl brain branch brush
button cap chair cheese chicken chocolate circle cloud coat cream cup dish dust fruit gate grass hat
hole honey iron knife leaf lip meat neck nest net orange pen pencil pie pig pin pipe pot potato rice
roof root rope rose seed sheep sheet shirt soup spoon tail tooth tongue toy wire yellow brown pink
purple grey golden cow duck lion mouse rabbit bee butter bus bike plane mail birthday christmas
wedding weekend afternoon midnight monday tuesday wednesday thursday friday saturday sunday hundred
thousand million twenty thirty forty fifty dozen zero accept achieve admit affect afford aim
announce apply argue arrange attend avoid bake bend bite boil borrow bounce breathe bury celebrate
chase cheer chew chop claim clap collect compare compete complain complete connect contain correct
crack crash crawl dare decorate defend deliver deny depend deserve destroy dig discover discuss dive
divide doubt drag earn encourage enter escape examine exchange exist explore express fail feed fetch
float flow fold forgive freeze fry gain gather grab greet handle hate heal hop hug hurt identify
ignore imagine improve increase inform insist intend introduce invent invite involve kill kiss knit
knock launch lean leap lend lick load maintain manage marry melt mend mention nod notice obey
observe obtain occur operate organise owe pause perform persuade polish pour pray prefer pretend
prevent publish punch realise recognise recommend reduce reflect refuse relax release rely remind
remove rent repair repeat replace reply represent request rescue respect respond retire reveal roar
rub rush sail scratch scream search select separate settle sew shine shoot skate ski skip slide slip
smoke snap solve sort spare spill spin splash split spoil squeeze stare steal stir stretch struggle
succeed suffer suppose surround survive swallow sweep swing tap tear tend tip toss trap treat trick
twist vary wander warn waste weigh whisper whistle wipe wrap yell available likely recent current
similar serious personal political economic medical physical financial international central popular
traditional modern ancient famous foreign huge tiny giant grand royal perfect excellent wonderful
lovely amazing brilliant terrible awful strange odd normal usual regular rare basic extra entire
total equal exact direct active alive alone afraid angry anxious ashamed asleep awake aware bitter
blind bold brave brief broad calm careful cheap cheerful clever comfortable crazy cruel curious
daily dangerous dead deaf delicious difficult dirty distant dull eager electric elegant enormous
expensive extreme false familiar fancy fat favourite fierce firm fond foolish formal former friendly
gentle generous grateful guilty handsome healthy helpful hollow holy honest humble hungry ill inner
innocent keen lazy lonely loose mad magic merry mild narrow nasty neat nervous noble noisy obvious
ordinary original outer pale plain pleasant polite positive powerful precious proper proud pure
rapid raw remote ripe rough rude sad secure severe shallow sharp shy sick silent silly slight smart
smooth solid sore sour spicy steady steep sticky stiff strict sudden sunny super tender thirsty tidy
tight tired tough ugly unique upper upset useful vast visible weak weird wise wooden worth actually
really finally probably especially certainly simply nearly suddenly exactly forward backward
upstairs downstairs indoor outdoor abroad aside forever tonight otherwise anyway meanwhile
"""

_LESS_COMMON = """
ability absence accident actor actress adult advance advantage adventure affair agency agreement
alarm album alley alphabet ambition ambulance analysis anchor angel anger angle ankle anniversary
ant apartment apology appeal appearance appetite applause appointment approach apron arch architect
argument armchair arrival arrow artist ash assembly assistant athlete atmosphere atom attempt attic
attitude attraction authority avenue average award axe background bacon badge baker bakery balcony
ballet balloon banana bandage banner bar barbecue barber bargain bark barn barrel barrier baseball
basement basin basketball bat bathroom battery battle bay beam bean beard beast beauty bedroom
bedtime beef beer beetle beginner behaviour belief belly belt bench berry bet bicycle bill bin
biology birth biscuit blade blame blank blanket blast blaze blend bless block bloom blossom boast
bolt bomb bond bone bonus boot border boss bother bound boundary bow bracelet brake brand brass
breath breed breeze brick bride broom bubble bucket bud bug bulb bull bullet bump bun bunch bundle
burden burger burst bush butcher butterfly buzz cabbage cabin cabinet cable cafe cage calendar calf
camel camp campaign canal candle candy cane cannon canoe canvas canyon capital captain carbon
cardboard cargo carnival carpenter carpet carriage carrot cart cartoon carve cash cast category
cathedral cattle cause cave ceiling celebration cell cellar cement cereal ceremony chain chalk
chamber champion channel chaos charity charm chart chat cheat cheek chef chemical chemistry cherry
chess chest chick chief childhood chill chimney chin china chip choir chorus cinema circuit circus
citizen classic classroom clay clerk click client cliff climate clinic clip cloak closet cloth
clothes clown clue coal coast code coin collar colleague colony column comb combination comedy
comfort comic command committee communication companion compass competition complaint concept
concern concert conclusion concrete conference confidence conflict confusion connection consequence
construction contest context continent cookie copper cord core cork corn corridor costume cottage
cotton couch cough council counter countryside county couple courage crab cradle craft crane crayon
creature creek crew cricket crisis crisp critic crop crow crown cruise crumb crush crust crystal cub
cube cucumber cupboard cure curl curry curtain curve cushion custom cycle dad dairy daisy dam damp
dash dawn daylight deadline death debt decade deck decoration deed deer defeat defence definition
delay delight delivery den dentist department departure deposit depth description desert desire
dessert destination detective device devil dew dial diamond diary dice dictionary die diet dinosaur
dip dirt disaster disc discount discovery discussion disguise display district ditch division dock
document doll dollar dolphin dome donkey doorstep dose dot dough dove draft dragon drain drama
drawer drift drill drip driver drum dusk eagle earthquake ease echo edition editor elbow elder
electricity element elephant elevator email emergency emotion emperor empire employee enemy engineer
entertainment entrance entry envelope envy episode equipment era essay estate eve evil exam
excitement excuse exhibition exit expedition expense experiment expert explanation explosion
expression extent eyebrow fabric factor failure fairy faith fame fan fantasy fare farmer fate fault
favour feast feather fee fellow female fence ferry festival fever fiction fig file finance fireplace
firework fisherman fist fitness flag flame flash flavour flea fleet flesh flock flood flour flu
fluid flute foam fog folk fool football footprint footstep forecast forehead fork fortune fossil
foundation fountain fox fraction frame fridge friendship fright frog frost fuel function funeral fur
furniture galaxy gallery gallon gang gap garage garlic gas gear gem generation genius gentleman
geography ghost ginger giraffe glance globe glory glove glow glue goat god golf goose gossip gown
grace grade grain grammar grandfather grandmother grant grape graph grave gravity gravy grease
greenhouse grief grill grin grind grip grocery growth guard guitar gulf gum gun gym hail hall ham
hammer harbour hardware harm harmony harp harvest hatch hawk hay hazard headache headline heap
heaven hedge heel helicopter helmet hen herb herd hero highway hike hint hip hire hobby hockey
homework hood hook hoop horizon horn horror hose host household humour hunger hunter hurricane hut
icon identity illness imagination impact impression inch incident independence index infant
influence ingredient injury ink inn insect inspector instance instant instinct institution
instruction instrument insurance intelligence internet interval interview introduction invention
investment invitation ivory ivy jacket jail jam jar jaw jazz jeans jelly jet jewel jewellery jog
joint joke journal journalist joy jug juice jungle junior junk jury kangaroo kettle keyboard kid
kindness kingdom kit kite kitten knee knight knot lab label laboratory lace lack ladder lamb lamp
landing landscape lane lantern lap laptop laser laughter laundry lawn lawyer layer league leak
leather lecture legend leisure lemon lemonade lens leopard lettuce liberty licence lid lifetime
lighthouse lightning lily limb lime linen liquid literature litter liver lizard loaf loan lobby
lobster location lodge log logic loop lord lorry lottery lounge luggage lump lung luxury magician
magnet maid majority male mall mammal manner mansion manual maple marathon marble march margin
marine marriage marsh mask mass mast mat mate mathematics maths mattress maximum mayor maze meadow
mechanic medal media medicine medium melody melon menu merchant mercy mess messenger metre
microphone microscope microwave midday military mill mine mineral minimum minister minor mint
miracle mirror mission mist mixture mobile mole mom monitor monk monkey monster monument mood
moonlight mop moral mosquito moss moth motion motor motorbike motorway mould mount moustache
movement mud muffin mug mule mum murder muscle mushroom musical musician mustard mystery myth nail
nap napkin nation native navy necklace needle neighbourhood nephew nerve network newspaper niece
nightmare nonsense noodle noon notebook novel nurse nursery nut oak oar oat occasion offence officer
olive onion opera operation opponent opposite option orbit orchard orchestra organ origin ounce
outcome outfit outline oven owl owner ox oxygen oyster pace package packet pad paddle painter pal
palace palm pan pancake panda panel panic pants parachute parade paradise paragraph parcel pardon
parliament parrot passage passenger passion passport password pasta paste pastry patch patience
patrol pavement paw payment pea peach peak peanut pear pearl pebble pedal peel peg penalty penguin
penny pension pepper percent perfume permission permit personality pet petal petrol phase philosophy
photograph photographer phrase physics piano pickle picnic pier pigeon pile pill pillar pillow pilot
pinch pine pineapple pint pioneer pirate pit pitch pity pizza plague plank plastic platform
playground plenty plot plough plug plum plumber plus poem poet poetry poison polar pole politics
poll pollution pond pony pop popcorn porch pork port porter portion portrait possession postcard
poster postman pottery poverty powder praise prayer presence presentation prey pride priest primary
prime prince princess principal principle printer priority prison prisoner procedure profession
professional professor profile programme promotion proof property proposal prospect protection
protest pub pudding puddle puff pulse pump pumpkin pupil puppet puppy purchase purse puzzle pyjamas
pyramid quantity quarrel quarter quest queue quilt quit quiz quote rack racket radar raft rag rage
raid rail railway rainbow raincoat rainforest rake rally ranch random rank raspberry rat rattle ray
razor reaction reader reality rear receipt reception recipe recovery recycle reef reel referee
reference reflection refrigerator register regret rehearsal relative relay relief religion remark
remedy reporter reptile republic reputation reserve resident resistance resolution resort resource
responsibility retreat reunion revenge reverse revolution rhyme rhythm rib ribbon riddle ridge rifle
rim rink riot ripple rival roast robber robe robin robot rocket rod roller romance romantic rot
route routine row rubber rubbish ruby rug rugby ruin ruler rumour runner runway rust sack saddle
safari sailor saint sake salad salary salmon salon salute sample sandal sandwich satellite sauce
saucer sausage saw scandal scar scare scarf scent schedule scheme scholar scientist scissors scoop
scooter scope scout scramble scrap screw script scrub sculpture seal seam seaside secretary
selection self senior sensation sequence servant session shade shadow shame shampoo shark shave shed
shelf shell shelter shepherd sheriff shield shift shiver shock shore shorts shot shovel shower
shrimp shrink shuttle sigh signature silk singer sip sir site skeleton sketch skirt skull skyscraper
slam slap slave sled sledge sleeve slice slipper slope slot snack snail snake sneeze sniff snore
snowball snowflake snowman soak soap soccer sock soda sofa software solar sole solo soul souvenir
sow spade spaghetti spark sparkle sparrow speaker spear species spectacle spice spider spike spinach
spine spiral sponge spray sprinkle sprint spy squad squash squirrel stable stack stadium stain stair
staircase stake stall stamp starter statement statue status steak steam steer stem stew sting stitch
stomach stool storage stove strain stranger strap strategy straw strawberry streak stream strength
stride string strip stripe stroke stroll studio stuff stump submarine substance suburb subway
suggestion suitcase sum summary summit sunflower sunglasses sunlight sunrise sunset sunshine
supermarket supper surf surgeon surgery survey survival suspect swamp swan swear sweat sweater swift
sword symbol sympathy symphony syrup tablet tackle tag tailor tale talent tame tan tank tape tart
taxi teapot tease technique teddy teenager telephone telescope temper temperature temple tennis
tension tent terminal terrace territory terror text textbook theme therapy thermometer thief thigh
thorn thread threat thrill throat throne thumb thunder tick tickle tide tiger tile timber timetable
tin tissue toad toast toe toilet token toll tomato tomb ton tone toothbrush toothpaste topic torch
tornado tortoise tourist tournament tow towel trace tractor tradition tragedy trail trailer trainer
tram transfer transport trash tray treasure treatment treaty trek trend triangle tribe trim triple
triumph trolley troop trophy tropical trousers trout trumpet trunk tub tube tuck tug tulip tumble
tuna tune tunnel turkey turtle tutor twig twilight twin tyre umbrella underground underwater uniform
union universe urge vacation vacuum valve van vanilla vase vault vegetable vehicle veil vein velvet
venture verb verse version vessel vest vet victim victory video villa villain vine vinegar violence
violet violin virtue virus vision visitor vital vitamin vocabulary volcano volleyball volume
volunteer voyage wag wage wagon waist waiter waitress wallet wallpaper walnut wand ward wardrobe
warehouse warmth warrior wasp waterfall watermelon wax wealth weapon weave web website weed weep
welfare whale wheat whip whisk whisker wicked widow width wig wilderness wildlife willow windmill
wink wisdom wit witch witness wizard wolf wool workshop worm wound wreck wrestle wrist writer yacht
yard yarn yawn yoga yogurt zebra zip zone zoo january february april june july august september
october november december thirteen fourteen fifteen sixteen seventeen eighteen nineteen sixty
seventy eighty ninety billion fourth fifth sixth seventh eighth ninth tenth english french german
italian spanish chinese japanese indian greek roman irish scottish british american african european
swiss dutch russian mexican egyptian england france germany italy spain japan india greece rome
ireland scotland wales britain america africa asia europe australia canada mexico brazil egypt
russia london paris york atlantic pacific arctic northern southern eastern western easter halloween
mars venus jupiter saturn mercury color center favorite neighbor gray honor harbor theater flavor
humor
"""

_UNCOMMON = """
abandon absorb accompany accomplish accuse acquire adapt adjust admire adopt adore advertise advise
alert alter amaze amuse analyse annoy apologise appoint appreciate approve arise arrest assemble
assess assign assist assume assure attach attract await ban bang bathe beg behave belong betray bind
bleed blink blush boom boost bore brew broadcast browse bruise buckle calculate cancel capture cease
cherish choke chuckle clash cling clutch collapse combine commit communicate compose conceal
concentrate conclude conduct confess confirm confuse congratulate conquer consist construct consult
consume contribute convert convince cope crave creep criticise crouch crumble crunch cuddle dazzle
decay deceive declare decline decrease dedicate define delete demonstrate depart descend detect
determine devote dine disagree disappear disappoint dismiss dissolve distinguish distract distribute
disturb dodge donate download doze dread drown dump dwell dye edit educate elect eliminate embarrass
embrace emerge employ enable enclose encounter endure engage enhance ensure entertain erase erupt
establish estimate evolve exaggerate exceed excite exclude exhaust expand explode export expose
extend fade faint fascinate fasten flap flatter flee flick flicker fling flip flop flourish flush
flutter forbid forge frighten frown fulfil gallop gamble gasp gaze generate giggle gleam glide
glimpse glitter govern graduate grasp grate graze groan groom growl grumble guarantee gulp halt haul
haunt hesitate hiss hover howl hum hush illustrate imitate imply import impose impress indicate
inherit injure inquire insert inspect inspire install insult interfere interpret interrupt invade
invest investigate irritate itch juggle justify kneel limp linger locate lower lure manufacture
marvel mash merge migrate mingle moan mock modify motivate mourn mow multiply mumble munch murmur
mutter navigate neglect negotiate nibble nudge occupy offend oppose overcome overflow overlook
overtake participate pat peck peep peer perch pierce pledge pluck plunge poach poke ponder pose
possess postpone pounce preach predict preserve proceed promote prompt pronounce propose provoke
prowl prune punish purr pursue qualify quack ramble react reap rebel rebuild recall recite reckon
recover recruit refer reform refresh regard rehearse reign reject rejoice relate relieve renew
resemble resign resist resolve restore restrict resume retain revise revive revolve rinse rip roam
rob rotate rumble rustle sacrifice satisfy scan scatter scold scrape scribble seek seize shatter
shove shrug shuffle simmer sizzle skim slash smash snatch sneak snooze snuggle soar sob soothe
specify sprout squeak squeal stab stagger starve stray stumble stun submit subtract suck summon
surrender suspend sustain swap swarm sway swell swirl swoop tangle tempt threaten thrive thrust
thump tilt tiptoe toil tolerate topple transform translate tread tremble trickle trigger trot
twinkle twirl undo unfold unite unlock unpack unwind unwrap update vanish vow wade wail wiggle
withdraw wobble worship wriggle wrinkle yield zoom absent absolute abstract absurd academic
acceptable accurate acid actual acute additional adequate advanced aggressive alien alike amateur
ample annual antique apparent appropriate artificial artistic athletic attractive automatic awesome
awkward bald bare beloved blond blunt breezy brisk bumpy capable careless casual cautious chilly
civil classical cloudy clumsy coarse coastal colourful commercial competitive complex confident
conscious consistent constant contemporary continental contrary convenient cosy countless creamy
creative crispy critical crooked crucial crunchy cultural curly cute dainty deadly decent definite
delicate dense desperate digital dim divine dizzy domestic dramatic dreadful dusty dynamic earnest
educational effective efficient elastic elderly electrical electronic emotional endless energetic
enthusiastic environmental essential eternal everyday exotic experienced external extinct
extraordinary fabulous faithful fantastic fatal fearless feeble fertile festive fiery filthy fizzy
flexible fluffy foggy fortunate foul fragile fragrant frank frequent frosty fundamental furious
furry fuzzy genuine gifted gigantic global gloomy glorious gorgeous graceful gradual greedy grim
gross grumpy hairy handy harmless harsh hasty hearty helpless heroic historic historical homemade
hopeful hopeless horizontal horrible hostile icy ideal identical idle illegal imaginary immediate
immense impatient impossible impressive incredible independent individual industrial infinite
informal initial intelligent intense internal invisible jealous jolly joyful juicy lame legal
legendary lifelong literary lively logical lone loyal lunar lush magical magnetic magnificent
majestic marvellous massive mature mechanical medieval memorable mental mere messy mighty miniature
miserable misty moderate modest moist monthly muddy multiple mutual mysterious naked naughty nearby
necessary negative neutral nimble nuclear numerous nutty occasional optical organic outstanding oval
overall overhead overnight overseas painful parallel partial particular passive peaceful peculiar
permanent playful plump portable potential practical precise pregnant previous prickly primitive
productive profound prominent quaint radiant rainy reasonable reckless relevant reliable religious
reluctant remarkable responsible restless ridiculous rigid robust rocky rosy rotten rugged rural
rusty sacred salty sandy savage scarce scarlet scary scenic scientific seasonal secondary selfish
sensible sensitive serene shabby shady sheer shiny significant silky sincere skinny sleek sleepy
slender slim slippery sly snowy snug sober soggy solemn specific spectacular speedy spiritual
splendid spooky spotless stale starry stern stormy stout stubborn stupid sturdy stylish subtle
successful sufficient suitable superb superior supreme suspicious tasty technical temporary tense
terrific thankful thorough thoughtful tidal timid toxic tragic tranquil transparent tremendous
tricky typical ultimate unable uncertain unexpected unfair unhappy universal unknown unlikely
unlucky unusual upright upside urban urgent useless vacant vague vain valid valuable various
vertical vintage virtual visual vivid vocal volcanic wary waterproof wealthy weary weekly windy
wireless witty woolly worthy abbey academy accent access accordion accountant ace ache achievement
acorn acre acrobat admiral admission aeroplane aid aircraft airline airplane aisle algebra alligator
allowance almond altar altitude amber ambassador amusement ancestor announcement antelope anthem
antler anvil ape appliance apprentice apricot aquarium arcade archer archery architecture arena
arithmetic armour aroma artwork asparagus asset assignment asteroid astronaut astronomy athletics
atlas auction audition avalanche avocado backbone backpack backyard bacteria badger badminton bagel
baggage bagpipe bait bale ballad ballot ballroom bamboo banjo banquet barefoot barge barley basil
bass batch baton batter bazaar beacon bead beak beaker beaver beech beehive beet beggar bid
billboard binoculars biography birch bishop bison blackberry blackbird blackboard blacksmith blazer
blender bliss blister blizzard blouse blueberry blueprint bluff boar bog bonfire bonnet bookcase
bookmark bookshelf bookshop boomerang booth boulder bouquet bowler boxer brace braid bramble bravery
breakdown breakthrough breast briefcase brim broccoli bronze brooch brook broth brow brownie buddy
buffalo buffet bugle builder bulletin bumblebee bumper bungalow bunk bunny buoy burglar burrow
buttercup cactus cafeteria calculator calorie campfire campsite campus canary candidate canopy
canteen capacity cape capsule caramel caravan cardigan caretaker carol carousel carrier carton
cashier casserole catalogue caterpillar cauliflower caution cavern cedar celebrity celery cello
cemetery cent certificate chairman championship chandelier chant chapel charcoal chariot checkout
cheddar cheesecake cheetah chemist cheque chestnut chilli chime chimpanzee chisel chord chore chunk
cider cinnamon citrus clam clarinet claw clearing clockwork clover cluster cobweb cockpit cocktail
cocoa coconut cocoon cod coil comet comma commander commuter compartment compliment composer compost
compound conductor cone confetti congress conscience constellation contrast convention cooker coral
costly cot coupon courier courtesy courtyard cove coward cowboy cracker cranberry crate crater
creation crescent crest criminal crocodile croissant crossroads crossword cuckoo cuff cupcake
curiosity currency curse custard cutlery cyclist cylinder cymbal daffodil dagger dandelion dart
daydream daytime decimal delta democracy denim depot deputy designer despair destiny detour diagram
dialogue diesel dignity dimension diner diploma discipline disco dishwasher dispute diver domino
doodle doorbell doorway doughnut downhill downpour downtown dragonfly drawbridge dresser driveway
drizzle drought duckling duel duet dumpling dune dungeon dustbin duvet dwarf earring easel eclipse
eel electrician elf elk elm embassy ember emerald encore encyclopedia engagement enthusiasm equation
equator eraser errand escalator essence evergreen evolution excursion explorer extension eyelash
fable fairground falcon farewell farmhouse farmyard fawn feat feedback fern fiddle filter fin finale
fingerprint fingertip fir firefighter firefly firewood flair flake flamingo flannel flare flashlight
flask fleece flint florist foal foe foil folder folklore footpath formation formula fort fortnight
fortress fragment fragrance freezer freight friction fringe frontier fudge funnel furnace fuse fuss
gadget gale garbage gardener garland garment gateway gauge gene geometry germ gesture geyser
gingerbread glacier gladiator glider gloom gnome goalkeeper goblin goddess goggles goldfish gong
goodness goodnight gorge gorilla governor graduation grandma grandpa grandparent granite granny
grapefruit grasshopper gratitude gravel greed grid grit grocer groove grove guardian guidance guilt
guinea gull gust gut gutter gymnastics haircut hairdresser hallway hamburger hamlet hammock hamper
hamster handbag handful handkerchief handshake handwriting hanger happiness hare harmonica harness
haste haven haystack haze hazel headlight headphones headquarters heartbeat hearth heater heather
hedgehog heir hemisphere heritage hermit heron herring hiccup highland highlight hillside hinge
hippo hippopotamus historian hive hog holly honesty honeycomb honeymoon hoof horseback horseshoe
hostel hound hourglass hull hummingbird hurdle hydrogen hyena hymn iceberg icicle idol igloo
illusion impulse infection initiative inquiry insight inspiration instructor invasion inventor iris
isle jack jackpot jade jaguar javelin jellyfish jersey jigsaw jingle jockey jubilee judgement judo
juggler jumper junction karate kayak keeper kennel kernel ketchup keyhole kidney kilogram kilometre
kilt kingfisher kiosk kiwi knob knuckle koala ladle ladybird lagoon landlord landmark landslide lark
latch latitude lava lavender layout leadership leaflet leash ledge leek leftover legacy lentil lever
librarian lieutenant lifeboat lifeguard lifestyle lilac limestone liner lipstick litre livestock
llama locker locket locomotive loft lollipop longitude lookout loom lotion lotus loyalty lullaby
lumber lyric macaroni machinery madness magpie mailbox mainland majesty makeup mammoth mane mango
mankind manor manuscript mare marker marmalade marshmallow martial mascot mason massage masterpiece
mayonnaise mechanism membership memorial merit mermaid meteor meter milestone milkshake millionaire
mime mince miner mirage mischief misery mitten moat mode moisture molecule momentum monarch
monastery monsoon moor moose mosaic mosque motel motive motorcycle motto mound mouthful mummy mural
mussel nanny narrator navigation necessity nectar neon nettle nickel nightfall nightingale nitrogen
nook nostril notion noun novelty nugget nun nutmeg nutshell nylon oasis oath oatmeal obstacle
observation observatory occupation octopus odds omelette operator orchid origami ornament orphan
ostrich otter outback outlaw outlet outlook output overcoat overtime paddock padlock pageant pail
paintbrush palette pane panther pantomime pantry paperback parlour parsley particle partnership
pastime pasture pathway patio pavilion peacock peasant pedestrian pelican pendulum peninsula
peppermint perfection perspective pest phantom pharmacy pheasant photography physician pianist
piglet pilgrim pinball pistol placement plaster plateau platter playwright plaza plea pliers pod
podium pollen polo poodle poppy porcupine porridge portal postage potion potter pouch poultry
prairie prank prawn prediction preparation prescription pretzel primrose prism privilege probe
procession producer production projector prop propeller protein proverb province publisher pulley
pun punishment pursuit python quarry quartet quartz quill quiver raccoon radiator radish radius
raffle railroad raindrop rainfall raisin ram ramp ranger rap rash ratio raven realm recess recital
recorder recreation rectangle reed refuge rein reindeer relic relish replica reservation reservoir
residence retirement revenue rhino rhinoceros rhubarb rider ritual riverbank roadside rodeo rooftop
rooster rosemary roundabout rubble rucksack rudder rye saga sage salesman saloon sanctuary
sandcastle sapphire sardine satchel satin satisfaction saucepan saxophone scaffold scarecrow scenery
scholarship scone scoreboard scorpion scrapbook screwdriver scroll scuba sculptor seafood seagull
seahorse seashell seashore seaweed sector seesaw segment seller semester sergeant serpent sesame
settlement shack shaft shawl shipwreck shoelace shopkeeper shortage shortcut shred shrine shrub
shutter sibling sidewalk siege sieve silhouette siren skateboard skipper skunk skyline slab slate
sleet sleigh slime sling slogan sloth slug slumber smoothie snorkel snout snowstorm socket solitude
sonnet soot soprano sorrow soy spa spaceship span spanner spatula specialist specimen spectator
spectrum sphere sphinx spire sponsor spotlight spout spree spruce spur squid stagecoach stalk
stallion stampede staple starfish starlight starling steeple steward sticker stocking stopwatch
stork storyteller strait strand streamer stunt substitute suite sundae sundial superhero supervisor
surfboard surge suspense swimsuit syllable symptom tablecloth tablespoon tactic tadpole takeaway
tambourine tandem tangerine tango tanker tapestry tar tavern teacup teamwork teaspoon technician
telegram tempo tenant tenor terrain texture thatch thaw thicket thimble thirst thistle threshold
thrush thunderstorm thyme tiara tightrope timer tinsel toaster toddler toffee toolbox torrent
tourism trademark trait trampoline transit transition trapeze traveller treble treetop trench
tribute tricycle trifle trio troll trombone trough trowel tuba tundra turbine turf turnip turquoise
tusk tweed tweezers typewriter typhoon ukulele umpire undercover underdog unicorn unity uphill
utensil utility vaccine valentine vampire vanity vapour vegetarian vendor venue verdict veteran
viking vineyard vinyl visa voucher vowel vulture wafer waffle waistcoat walrus waltz warden washer
watercolour watt weakness weasel wedge wellington wetland wharf wheelbarrow wheelchair whirl
whirlpool whirlwind wick wicket wildflower windscreen woodland woodpecker woodwind workbench workout
workplace wreath wren wrench xylophone yak yeast yolk zest zigzag zipper zodiac
"""

BANDS = (_EVERYDAY, _FAMILIAR, _LESS_COMMON, _UNCOMMON)
"""Words that take regular endings. Within a later band the order says little."""
