"""Closed word classes of Spanish. Open classes come from the `Lexicon`."""

from collections.abc import Mapping

from anaphora_core.model.text import Gender, Number, Person


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


Agreement = tuple[Person, Gender | None, Number | None]


def _paradigm(person: Person, *rows: str) -> dict[str, Agreement]:
    """Each row lists masculine and feminine singular, then masculine and feminine plural."""
    cells: tuple[Agreement, ...] = (
        (person, "masculine", "singular"),
        (person, "feminine", "singular"),
        (person, "masculine", "plural"),
        (person, "feminine", "plural"),
    )
    return {form: cell for row in rows for form, cell in zip(row.split(), cells, strict=True)}


def _genderless(person: Person, number: Number | None, forms: str) -> dict[str, Agreement]:
    return dict.fromkeys(forms.split(), (person, None, number))


ACCUSATIVES = _paradigm(3, "lo la los las")
DATIVES = _genderless(3, "singular", "le") | _genderless(3, "plural", "les")
PERSONALS = _paradigm(3, "él ella ellos ellas")
DEMONSTRATIVES = _paradigm(
    3,
    "este esta estos estas",
    "éste ésta éstos éstas",
    "ese esa esos esas",
    "ése ésa ésos ésas",
    "aquel aquella aquellos aquellas",
    "aquél aquélla aquéllos aquéllas",
)
REFLEXIVES = _genderless(3, None, "se sí consigo")
NEUTERS = _words("ello esto eso aquello")
USTED = _genderless(2, "singular", "usted ud. vd.") | _genderless(2, "plural", "ustedes uds. vds.")
PARTICIPANTS = (
    _genderless(1, "singular", "yo me mí conmigo")
    | _genderless(1, "plural", "nosotros nosotras nos")
    | _genderless(2, "singular", "tú vos te ti contigo")
    | _genderless(2, "plural", "vosotros vosotras os")
    | USTED
)
# A possessive agrees with what is owned, so its ending says nothing of the owner.
POSSESSIVES = (
    _genderless(3, None, "su sus suyo suya suyos suyas")
    | _genderless(1, "singular", "mi mis mío mía míos mías")
    | _genderless(1, "plural", "nuestro nuestra nuestros nuestras")
    | _genderless(2, "singular", "tu tus tuyo tuya tuyos tuyas")
    | _genderless(2, "plural", "vuestro vuestra vuestros vuestras")
)
PRONOUNS: Mapping[str, Agreement] = (
    ACCUSATIVES | DATIVES | PERSONALS | DEMONSTRATIVES | REFLEXIVES | PARTICIPANTS | POSSESSIVES
)
CLITICS = _words("lo la los las le les se me te nos os")
RELATIVES = _words("que quien quienes cual cuales donde adonde cuyo cuya cuyos cuyas cuando")
ARTICLES = _words("el la los las lo")
INTERROGATIVES = _words("qué quién quiénes cuál cuáles")
# Treebanks tag them as pronouns, but they stand for no noun phrase.
INTERROGATIVE_ADVERBS = _words("cómo dónde adónde cuándo")
# What they count is named by their complement: la mayoría de los vecinos.
PARTITIVES = _words(
    """mayoría minoría mitad tercio parte resto total número cantidad par decena docena veintena treintena
    cuarentena cincuentena centenar ciento millar mil millón multitud conjunto serie porcentaje"""
)

COPULAS = _words("ser estar parecer")
WEATHER_VERBS = _words(
    "llover nevar granizar lloviznar diluviar tronar relampaguear amanecer anochecer atardecer escampar"
)
# What impersonal *hacer* takes besides a span of time: hace frío, hace falta.
AMBIENT_NOUNS = _words("frío calor sol viento fresco aire falta mucho poco tiempo rato nada tanto")
SPEECH_VERBS = _words(
    """aclarar aconsejar admitir aducir advertir afirmar agregar alegar anunciar añadir apostillar apuntar
    argumentar asegurar aseverar avisar bromear comentar concluir concretar confesar confirmar considerar
    contar contestar continuar decir declarar denunciar destacar detallar exclamar explicar exponer expresar
    gritar indicar informar insistir ironizar lamentar manifestar matizar murmurar observar opinar precisar
    preguntar proclamar proseguir puntualizar recalcar reconocer recordar reiterar relatar remachar remarcar
    repetir replicar resaltar responder resumir revelar sentenciar señalar sostener subrayar sugerir
    susurrar acotar enfatizar especificar estimar predecir pronosticar testificar vaticinar"""
)
# Their subject tends to follow, and they take no direct object.
UNACCUSATIVE_VERBS = _words(
    """acudir actuar aparecer asistir caber caer coincidir comenzar competir constar corresponder crecer
    desaparecer destacar entrar estallar estar existir fallecer faltar figurar funcionar intervenir ir llegar
    morir nacer ocurrir participar permanecer persistir predominar prevalecer proceder quedar radicar reinar
    residir salir sobrar sobrevenir sonar suceder surgir trabajar transcurrir venir vivir volver empezar
    abundar arder ascender aspirar avanzar brillar brotar cesar circular colaborar comparecer consistir
    depender descender dimitir emerger fallar fracasar incurrir influir insistir irrumpir militar operar
    pertenecer proliferar provenir regresar resultar resurgir temblar triunfar viajar yacer
    carecer contribuir durar perdurar primar sobresalir"""
)
# They share their subject with the verb that follows: tuvo que irse.
RAISING_VERBS = _words(
    "acabar comenzar continuar deber dejar empezar estar haber ir llegar pasar poder querer seguir soler "
    "tener venir volver"
)
# A person can be their object, or their predicate, without *a*.
PERSON_OBJECT_VERBS = _words(
    "buscar considerar crear elegir formar haber incluir llamar necesitar nombrar parecer ser tener"
)
# Even a bare singular or a span of time is their subject: falta agua, quedan dos días.
EXISTENTIAL_VERBS = _words("caber existir faltar quedar restar sobrar transcurrir")
# Their subject may be what changes: terminó la guerra.
ERGATIVE_VERBS = _words(
    "acabar aumentar bajar cambiar concluir continuar disminuir finalizar mejorar pasar seguir subir terminar"
)
# They seldom go without an object, so a relative *que* is theirs when they have no other.
TRANSITIVE_VERBS = _words(
    """adquirir alcanzar aplicar buscar cometer comprar conocer conseguir considerar calificar dar decir dejar
    desarrollar desear desempeñar dirigir disputar efectuar emprender encabezar encontrar enviar escribir
    esperar exigir firmar ganar hacer iniciar lanzar leer lograr marcar necesitar obtener
    ocupar ofrecer padecer pagar pedir perder poseer presentar presidir proponer protagonizar publicar querer
    realizar recibir reclamar requerir saber sufrir tener tomar traer usar utilizar vender ver"""
)
# With *se* and no subject, they say what people do: se habla de ello.
IMPERSONAL_SE_VERBS = _words(
    """acabar actuar acudir apostar confiar contar creer decir entrar esperar estar hablar informar insistir
    jugar llegar optar pasar pensar poder prever proceder recurrir saber ser suponer tardar trabajar tratar
    vivir"""
)
# The one who feels is a dative, and the subject follows: le gusta el mar.
EXPERIENCER_VERBS = _words(
    """agradar apetecer bastar convenir corresponder costar doler encantar extrañar faltar fascinar gustar
    importar interesar molestar ocurrir parecer preocupar quedar sobrar sorprender tocar"""
)
# With these, *se* is an object that means "oneself".
SELF_DIRECTED_VERBS = _words(
    """abrigar afeitar ahorcar bañar calzar cepillar cortar cubrir defender definir desnudar disfrazar duchar
    frotar herir inyectar lavar lesionar maquillar matar mirar peinar pinchar preguntar proteger quemar rascar
    secar suicidar vestir"""
)
# With these, *se* is part of the verb more often than it makes a passive.
PRONOMINAL_VERBS = SELF_DIRECTED_VERBS | _words(
    """abstener acercar acordar acostar acostumbrar adaptar adelantar alegrar alejar apoderar apresurar
    arrepentir asomar asustar atrever burlar caer callar cansar casar centrar colocar comer comportar
    comprometer concentrar conformar consolidar convertir curar dedicar declarar decidir desmayar despedir
    despertar desplazar detener dirigir disculpar disponer divertir divorciar dormir echar empeñar enamorar
    encargar encontrar enfadar enfrentar enterar entrevistar equivocar escapar esconder esforzar expresar
    fijar fugar hallar imponer incorporar inclinar instalar integrar interesar ir lamentar lanzar levantar
    limitar llamar llevar manifestar mantener marchar meter morir mostrar mover mudar negar ocupar ofrecer
    olvidar oponer parar parecer pasar perder poner preocupar preparar presentar proclamar pronunciar proponer
    quedar quejar quitar recuperar referir refugiar reír retirar reunir sentar sentir separar situar someter
    subir sumar tomar trasladar unir venir volver ver abalanzar adentrar adherir aferrar ajustar alistar
    apartar aprovechar arriesgar arrodillar atener basar beneficiar caracterizar derrumbar desplomar entregar
    estrenar extender hundir identificar jactar jubilar obligar percatar perfilar reafirmar rebelar remontar
    rendir resignar resistir salir"""
)
# Each picks one out of several of a kind: el botón rojo, el hermano mayor.
CONTRASTIVE_ADJECTIVES = _words(
    """primer primero segundo tercer tercero cuarto quinto sexto mayor menor izquierdo derecho superior
    inferior delantero trasero interior exterior grande pequeño viejo blanco negro gris rojo verde azul
    amarillo marrón morado"""
)
# Their *lo* tends to be a fact or an action.
PROPOSITIONAL_VERBS = _words(
    """conseguir creer demostrar desear dudar entender evitar hacer ignorar imaginar impedir intentar lograr
    merecer negar pensar permitir prometer querer saber sentir suponer"""
)


def is_initialism(word: str) -> bool:
    """Whether a word in lower case can only be spelt out: *PNV*. Whole texts come in capitals too."""
    return len(word) > 1 and word.isalpha() and set(word).isdisjoint("aeiouyáéíóúàèòü")
