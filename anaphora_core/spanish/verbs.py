"""Verbs, by the subjects and objects that they take."""

from anaphora_core.spanish.lists import words

COPULAS = words("ser estar parecer")
WEATHER_VERBS = words(
    "llover nevar granizar lloviznar diluviar tronar relampaguear amanecer anochecer atardecer escampar"
)
SPEECH_VERBS = words(
    """aclarar aconsejar admitir aducir advertir afirmar agregar alegar anunciar añadir apostillar apuntar
    argumentar asegurar aseverar avisar bromear comentar concluir concretar confesar confirmar considerar
    contar contestar continuar decir declarar denunciar destacar detallar exclamar explicar exponer expresar
    gritar indicar informar insistir ironizar lamentar manifestar matizar murmurar observar opinar precisar
    preguntar proclamar proseguir puntualizar recalcar reconocer recordar reiterar relatar remachar remarcar
    repetir replicar resaltar responder resumir revelar sentenciar señalar sostener subrayar sugerir
    susurrar acotar enfatizar especificar estimar predecir pronosticar testificar vaticinar"""
)
# Their subject tends to follow, and they take no direct object.
UNACCUSATIVE_VERBS = words(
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
RAISING_VERBS = words(
    "acabar comenzar continuar deber dejar empezar estar haber ir llegar pasar poder querer seguir soler "
    "tener venir volver"
)
# A person can be their object, or their predicate, without *a*.
PERSON_OBJECT_VERBS = words(
    "buscar considerar crear elegir formar haber incluir llamar necesitar nombrar parecer ser tener"
)
# Even a bare singular or a span of time is their subject: falta agua, quedan dos días.
EXISTENTIAL_VERBS = words("caber existir faltar quedar restar sobrar transcurrir")
# Their subject may be what changes: terminó la guerra.
ERGATIVE_VERBS = words(
    "acabar aumentar bajar cambiar concluir continuar disminuir finalizar mejorar pasar seguir subir terminar"
)
# They seldom go without an object, so a relative *que* is theirs when they have no other.
TRANSITIVE_VERBS = words(
    """adquirir alcanzar aplicar buscar cometer comprar conocer conseguir considerar calificar dar decir dejar
    desarrollar desear desempeñar dirigir disputar efectuar emprender encabezar encontrar enviar escribir
    esperar exigir firmar ganar hacer iniciar lanzar leer lograr marcar necesitar obtener
    ocupar ofrecer padecer pagar pedir perder poseer presentar presidir proponer protagonizar publicar querer
    realizar recibir reclamar requerir saber sufrir tener tomar traer usar utilizar vender ver"""
)
# With *se* and no subject, they say what people do: se habla de ello.
IMPERSONAL_SE_VERBS = words(
    """acabar actuar acudir apostar confiar contar creer decir entrar esperar estar hablar informar insistir
    jugar llegar optar pasar pensar poder prever proceder recurrir saber ser suponer tardar trabajar tratar
    vivir"""
)
# The one who feels is a dative, and the subject follows: le gusta el mar.
EXPERIENCER_VERBS = words(
    """agradar apetecer bastar convenir corresponder costar doler encantar extrañar faltar fascinar gustar
    importar interesar molestar ocurrir parecer preocupar quedar sobrar sorprender tocar"""
)
# With these, *se* is an object that means "oneself".
SELF_DIRECTED_VERBS = words(
    """abrigar afeitar ahorcar bañar calzar cepillar cortar cubrir defender definir desnudar disfrazar duchar
    frotar herir inyectar lavar lesionar maquillar matar mirar peinar pinchar preguntar proteger quemar rascar
    secar suicidar vestir"""
)
# With these, *se* is part of the verb more often than it makes a passive.
PRONOMINAL_VERBS = SELF_DIRECTED_VERBS | words(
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
# Their *lo* tends to be a fact or an action.
PROPOSITIONAL_VERBS = words(
    """conseguir creer demostrar desear dudar entender evitar hacer ignorar imaginar impedir intentar lograr
    merecer negar pensar permitir prometer querer saber sentir suponer"""
)
# Their subject has a mind.
MENTAL_VERBS = words(
    """aceptar acusar agradecer apelar apostar calificar confiar creer criticar decidir defender desear
    descartar dudar elogiar entender esperar estimar exigir instar intentar mostrar negar pedir pensar
    preferir pretender prometer proponer querer rechazar reclamar referir saber sentir solicitar temer
    valorar"""
)
# A clause may be their subject: conviene que vengas.
CLAUSAL_SUBJECT_VERBS = EXPERIENCER_VERBS | words("resultar valer caber poder suceder urgir")
ELAPSING_VERBS = EXISTENTIAL_VERBS | {"pasar"}
NEVER_PRONOMINAL_VERBS = words(
    """actuar acudir aprender circular cenar descansar disfrutar entrar estudiar fumar hablar insistir llegar
    luchar nacer necesitar optar proceder recurrir respirar sufrir tardar trabajar viajar vivir votar"""
)
# A thing after them is their object or a measure: vivió una guerra, trabajó la tierra.
ANIMATE_SUBJECT_VERBS = words("vivir trabajar viajar dormir habitar")
# Their object is seldom a person.
THING_OBJECT_VERBS = words(
    """abrir cerrar comprar vender alquilar pintar arreglar reparar construir escribir leer publicar firmar
    comer beber cocinar freír cortar romper guardar instalar encender apagar imprimir copiar borrar limpiar
    planchar coser fabricar regalar prestar devolver gastar cobrar redactar traducir reformar plantar regar
    usar utilizar descargar calentar montar amueblar derribar restaurar terminar"""
)
# A name that is their subject, with an article, is a river's or a region's.
PLACE_VERBS = words("nacer desembocar discurrir fluir limitar bañar atravesar elevar extender situar ubicar")
