"""How the plain words that serve as substitutes behave in a sentence. Model-written."""


def _words(listed: str) -> frozenset[str]:
    """An underscore joins the words of a phrase."""
    return frozenset(word.replace("_", " ") for word in listed.split())


PARTICLES = _words("up down out off away back over together apart aside forward along")
PREPOSITIONS = _words(
    "about across after against around at by for from in into of on through to with like than as"
)
SHORT_PRONOUNS = _words("it them him her me us you this that itself themselves himself herself")
COUNTING = _words("a an each every another one")

UNCOUNTED = _words(
    """advice anger bravery care clothing courage damage dirt equipment evidence fame farming fun
    furniture garbage gear happiness harm hate health help homework honesty housing hunger
    information kindness knowledge land learning luck luggage making money music news pay peace
    pollution praise pride progress proof rain research respect rubbish sadness safety schooling
    spending stuff support teaching teamwork trash travel trust violence waste wealth weather work
    wood growth tiredness excitement trouble permission cooking digging finishing handling naming"""
)
ALSO_UNCOUNTED = _words(
    """attention balance behavior belief building business cargo change choice cloth color
    confusion control creation danger debate depth difference difficulty disease doubt drink
    duty effect effort fear feeling fighting food force freedom gas grief hope illness importance
    interest joy life light liquid loss love material matter meaning medicine movement need order
    pain pleasure poison power protection punishment quality rest shame shape shelter sight size
    skill sleep sound space speed strength study success suffering surprise talk thought time trade
    treatment truth understanding use value variety war weakness weight width height length worry
    brightness income battle language agreement cost rubbish fuel lunch flu humor pity ease
    rebuilding closing scouting disagreement focus"""
)

QUANTITIES = _words("many much more most few little less enough some all several any every each")
UNGRADED = QUANTITIES | _words(
    """main only whole total top first last next same other extra key chief past best own later
    earlier"""
)
AFTER_VERB_ONLY = _words("afraid alike alive alone ashamed asleep awake aware glad sure well ready")
BEFORE_NOUN_ONLY = _words(
    "main only whole total top inner outer upper chief very next past other leading back front"
)
NEEDS_TO = _words("similar equal close")
SUPERLATIVES = _words("highest lowest greatest best biggest smallest")
DEGREES = _words("very so too quite more most less least fairly rather how as highly extremely")
BEFORE_ADJECTIVE_ONLY = _words("very fairly quite pretty too")
AFTER_THE_VERB = _words(
    "fast well hard much enough together alone everywhere forever early late before yearly"
)
BEFORE_THE_WORD = _words("just only also still almost nearly really mostly mainly")
ADVERBS_WITHOUT_DEGREE = BEFORE_THE_WORD | _words("especially now first then sometimes always")

NO_OBJECT = _words(
    """agree appear arrive come depend die exist fall go happen fade last lie live look rise seem
    stay talk wait go_down go_up come_out come_up come_back go_on move_on get_better get_worse
    do_well take_place take_part run_away fall_down fall_apart give_in step_down step_in fit_in
    rise_up"""
)
OBJECT_OPTIONAL = _words(
    """add answer argue ask begin change check connect cry decide drop eat end escape explain fail
    fight finish fit gather grow hang help hide hurry improve join jump laugh lead leave meet mix
    move pay play refuse reply return rule run say shake shine shout shrink sink slow smile speak
    spin spread start stick stop succeed think travel try turn walk win work worry write reach
    stretch deal fly crash flow guess hope search stare watch wander whisper rest break bend float
    break_down break_up speed_up give_up go_back pull_out line_up sign_up build_up get_around
    quit develop plot feed widen relax stray differ count recover continue increase combine settle
    respond react disagree attack hunt melt roll shift swing tremble vanish disappear link form
    move_forward move_back move_away pull_back work_together"""
)
NO_PASSIVE = _words("get have do be come go happen appear stay last become look_like stand_for")
NOT_ONGOING = _words("have own know need")
TWO_OBJECTS = _words("give tell show ask pay warn promise teach refuse")
TAKES_CLAUSE = _words(
    """accept add admit agree announce answer argue ask believe check claim complain decide demand
    deny discover expect explain fear feel find guess hint hope imagine insist know learn mean
    notice order promise prove realize reply report rule say see shout show state stress suggest
    suppose swear think understand warn worry write remember beg cry whisper mutter mumble predict
    note make_sure find_out point_out work_out figure_out make_clear"""
)
TAKES_INFINITIVE = _words(
    """agree aim allow ask beg begin cause choose claim decide expect fail force hope learn long
    manage mean need offer order pick plan promise push refuse seem start teach tell train try
    urge use want wish work fight build design lead get believe think help swear hire name find
    show say"""
)
TAKES_GERUND = _words(
    """admit avoid begin consider enjoy finish hate keep like love mean risk start stop suggest try
    remember need include ban deny imagine give_up put_off think_about"""
)
TAKES_DESCRIPTION = _words("stay seem look make keep call name find think consider leave")
