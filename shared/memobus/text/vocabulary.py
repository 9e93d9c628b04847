"""Classes of English words, so that what holds for one member carries over to the others."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


OCCUPATIONS = words("""
    accountant actor administrator adviser advisor analyst architect artist assistant attorney baker banker
    barber barista bartender biologist builder carpenter cashier ceo cfo chef chemist cleaner clerk coach
    consultant contractor cook coordinator counsellor counselor cto dentist designer developer director
    doctor driver economist editor electrician engineer executive farmer firefighter founder freelancer
    gardener hairdresser illustrator instructor intern journalist lawyer lecturer librarian manager marketer
    mechanic midwife musician nurse officer paramedic pharmacist photographer physician physiotherapist
    pilot plumber producer professor programmer psychologist receptionist recruiter researcher scientist
    secretary solicitor specialist supervisor surgeon teacher technician therapist translator tutor vet
    waiter waitress welder worker writer
""")
RELATIVES = words("""
    aunt baby boyfriend brother brothers child children cousin cousins dad daughter daughters ex fam family
    father fiance fiancee girlfriend granddaughter grandfather grandkids grandma grandmother grandpa
    grandparents grandson hubby husband kid kids mom mother mum nephew niece parents partner sibling
    siblings sister sisters son sons spouse stepdad stepmom stepson toddler twins uncle wife
""")
ACQUAINTANCES = words("""
    boss buddy classmate client colleague colleagues coworker coworkers flatmate friend friends landlord
    mentor neighbor neighbors neighbour neighbours roommate teammate teammates
""")
PETS = words("""
    cat cats dog dogs gecko goldfish hamster horse kitten kittens labrador parrot pet pets pup puppies puppy
    pups rabbit retriever snake terrier tortoise turtle turtles
""")
PEOPLE_AND_PETS = RELATIVES | ACQUAINTANCES | PETS
HEALTH = words("""
    adhd allergic allergies allergy anaphylaxis anaemia anemia antidepressants anxiety arthritis asthma autism
    autistic blind cancer celiac cholesterol coeliac colorblind colourblind deaf depression diabetes diabetic
    diagnosed dyslexia dyslexic eczema epilepsy epileptic epipen gluten hypertension inhaler insomnia insulin
    intolerance intolerant lactose medication meds migraine migraines miscarriage pacemaker pregnant
    prescribed sober surgery thyroid wheelchair
""")
DIETS = words("halal keto kosher pescatarian pescetarian teetotal vegan vegetarian")
WORK = words("""
    business career client clients colleague colleagues company coworker coworkers customers deadline
    employer freelance hired interview job meeting office promoted promotion retired salary shift shifts
    startup work working works
""")
TIMES = words("""
    afternoon ago april august autumn daily day days december evening evenings february friday fridays
    january july june last lately march monday mondays month months morning mornings next night november
    october recently saturday saturdays september spring summer sunday sundays thursday thursdays today
    tomorrow tonight tuesday tuesdays wednesday wednesdays week weekend weekends weekly weeks winter year
    years yesterday
""")
TASTES = words("""
    adore adored detest dislike disliked enjoy enjoyed enjoying fan favorite favourite fond hate hated like
    liked loathe love loved loving obsessed passionate prefer preferred
""")
PLEASANTRIES = words("""
    advice amazing anything appreciate awesome beautiful best better blessed chat cool difference dream
    dreams everything excited exciting experience fantastic fascinating feeling fun glad good grateful great
    happy hard help helpful helps hope idea ideas important incredible information inspired inspiring
    interesting journey joy life lovely lucky meaningful moment moments motivated nice peace positive proud
    question questions recommendations rewarding something sorry special strength stuff suggestion
    suggestions super support sure thank thankful thanks thing things tips tough wonderful world
""")
THINKING = words("""
    agree believe bet curious feel feels find guess hear imagine know mean means realise realize realized
    remember remind reminds suppose think thinking understand wish wonder wondering
""")
SELF = words("i im ive me my we our")
INTERJECTIONS = words("""
    absolutely actually ah also alright and cool definitely finally first great hello hey hi lastly nah next
    nice no nope now oh ok okay perfect so sorry sure thanks well yeah yep yes yup
""")
ASKING = words("""
    any anyone anything are can could did do does how hows is please pls shall should what whats when where
    which who why will would
""")
TASKS = words("""
    analyse analyze brainstorm calculate check compare compile compose convert create debug describe draft
    explain fetch find fix generate gimme give list outline paraphrase proofread recommend refactor remind
    rephrase reword rewrite send show solve suggest summarise summarize tell translate write
""")
TEXTS = words("""
    article caption comment dm email emails essay excerpt haiku letter mail memo message messages note
    paragraph passage poem post review sentence sonnet story text thread transcript tweet voicemail
""")
REPLIES = words("""
    answer answering answers bullet bullets disclaimers emoji emojis examples explanations formatting headings
    jargon markdown replies reply replying respond responding response responses summaries tone
""")
LANGUAGES = words("""
    arabic chinese czech danish dutch english estonian finnish french german greek hebrew hindi italian
    japanese korean mandarin norwegian polish portuguese russian spanish swedish turkish ukrainian
""")
CHANGES = words("""
    abandoned became canceled cancelled changed cleared closed deleted died discontinued ditched divorced
    downgraded dropped dumped ended expired fired gone graduated healed left migrated miscarried moved outgrew
    outgrown postponed quit recovered relapsed relocated removed renamed replaced rescheduled resigned
    scrapped separated sold split stopped swapped switched traded transferred upgraded withdrew
""")
MOODS = words("""
    angry annoyed annoying anxious bored busy confused cranky cross disappointed drained embarrassed exhausted
    frazzled frustrated fuming furious grumpy hangry hungover hungry hurry impatient irritable irritated
    knackered livid mad miserable mood nervous overwhelmed panicking peckish pissed relieved restless rush
    rushed sad shattered sleepy starving stressed swamped thirsty thrilled tired upset
""")
SECRETS = words("cvc cvv otp passcode passphrase password pin ssn")
NUMBERS = words("""
    two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty ninety
    hundred thousand
""")
