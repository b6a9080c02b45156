"""What is known of Spanish verbs without a dictionary."""

COMMON = frozenset(
    """
    abandonar abrazar abrir acabar aceptar acercar acompañar acordar acostar acusar admitir advertir afirmar
    agarrar agradecer alcanzar alejar amar amenazar añadir andar anunciar apagar aparecer apoyar aprender
    aprobar arreglar asegurar atacar atender avisar ayudar bajar bañar bastar beber besar buscar caber caer
    callar cambiar caminar cantar casar cenar cerrar coger colocar comenzar comentar comer comprar comprender
    conocer conseguir considerar construir contar contestar continuar convencer convenir convertir correr
    cortar crear crecer creer cruzar cubrir cuidar cumplir dar deber decidir decir declarar dedicar defender
    dejar descubrir desear despedir despertar destacar detener devolver dirigir disculpar dormir echar elegir
    empezar encantar encender encontrar enseñar entender enterar entrar entregar enviar escoger esconder
    escribir escuchar esperar estar estudiar evitar exigir existir explicar faltar fijar firmar ganar gritar
    guardar gustar haber hablar hacer imaginar impedir importar indicar informar insistir intentar invitar ir
    jugar lanzar lavar leer levantar limpiar llamar llegar llenar llevar llorar llover lograr mandar mantener
    marchar matar meter mirar morir mostrar mover nacer necesitar negar nevar obligar observar ocurrir ofrecer
    oír olvidar pagar parar parecer partir pasar pedir pegar pensar perder perdonar permitir poder poner
    preferir preguntar preocupar preparar presentar prestar probar producir prometer proponer proteger quedar
    quejar querer quitar recibir recoger reconocer recordar regalar regresar reír repetir responder resultar
    reunir robar romper saber sacar salir saludar salvar seguir señalar sentar sentir ser servir soler soltar
    sonreír subir suceder sufrir suponer temer tener terminar tirar tocar tomar trabajar traer tratar usar
    utilizar valer vencer vender venir ver vestir viajar visitar vivir volver
    abonar abrochar acceder aclarar aconsejar activar actualizar acudir adjuntar administrar adquirir afectar
    agitar agregar ahorrar ajustar almacenar alquilar analizar anotar anular apartar aplicar apretar
    aprovechar apuntar arrancar arrastrar asar asistir atar aumentar autorizar barrer batir borrar calcular
    calentar cancelar cargar causar ceder citar cobrar cocer cocinar colgar completar comprobar comunicar
    conectar configurar confirmar congelar conservar consultar consumir contener controlar copiar corregir
    costar curar depositar derretir descansar descargar desconectar describir desechar desenchufar desenroscar
    deslizar desmontar diluir disolver dividir doblar doler durar editar ejecutar eliminar empujar enchufar
    enfriar enjuagar enroscar envolver escurrir establecer examinar extender extraer freír frotar funcionar
    generar girar golpear grabar guiar hervir hornear imprimir incluir iniciar insertar instalar introducir
    inyectar liberar localizar manejar marcar masticar medir mejorar mezclar modificar mojar montar notar
    notificar obtener ocupar ordenar pelar pesar picar pintar planchar presionar programar provocar
    pulsar quemar realizar rechazar reclamar recomendar reducir reemplazar regar registrar reiniciar rellenar
    remover reparar resolver respirar retirar revisar secar seleccionar separar silenciar situar solicitar
    sonar soplar sostener sujetar sumergir suspender sustituir tapar tardar tender tensar toser tragar
    trasladar unir vaciar verificar verter vigilar volar
    """.split()
)

_IRREGULAR_FORMS = {
    "ser": "soy eres es somos sois son era eras éramos erais eran fui fuiste fue fuimos fuisteis fueron "
    "sea seas seamos seáis sean fuera fueras fuéramos fueran fuese fuesen sido siendo",
    "estar": "estoy estás está están esté estés estén",
    "haber": "he has ha hay hemos han",
    "hacer": "haz hecho hecha hechos hechas",
    "decir": "di dicho dicha dichos dichas",
    "ir": "voy vas va vamos vais van iba ibas íbamos iban vaya vayas vayamos vayan yendo ido",
    "dar": "doy dio dé dimos dieron diera dieran",
    "ver": "veo vi vio ve veía veían vea vean visto vista",
    "saber": "sé",
    "poner": "pon puesto puesta",
    "tener": "ten",
    "salir": "sal",
    "abrir": "abierto abierta",
    "escribir": "escrito escrita",
    "morir": "murió murieron muerto muerta",
    "dormir": "durmió durmieron",
    "sonreír": "sonrió sonríe sonrieron",
    "volver": "vuelto",
}
IRREGULAR_FORMS = {form: verb for verb, forms in _IRREGULAR_FORMS.items() for form in forms.split()}

_IRREGULAR_STEMS = {
    "andar": "anduv",
    "caer": "caig cay",
    "conocer": "conozc",
    "creer": "crey",
    "decir": "dig dic dij dir",
    "estar": "estuv",
    "haber": "hay hub habr",
    "hacer": "hag hic hiz har",
    "jugar": "jueg",
    "leer": "ley",
    "mantener": "manteng mantuv mantendr",
    "oír": "oig oy",
    "parecer": "parezc",
    "poder": "pud podr",
    "poner": "pong pus pondr",
    "producir": "produzc produj",
    "querer": "quis querr",
    "saber": "sep sup sabr",
    "salir": "salg saldr",
    "seguir": "sig",
    "suponer": "supong supus supondr",
    "tener": "teng tuv tendr",
    "traer": "traig traj",
    "venir": "veng vin vendr",
}
_AR_SPELLINGS = (("c", "qu"), ("g", "gu"), ("z", "c"))
_OTHER_SPELLINGS = (("g", "j"), ("ec", "ezc"), ("uc", "uzc"), ("u", "uy"), ("ten", "teng"), ("tra", "traig"))


def stems_of(verb: str) -> list[str]:
    """The regular stem, and the ones that a change of its last vowel would give."""
    stem = verb[:-2]
    place = max(stem.rfind(vowel) for vowel in "aeio")
    changes = {"e": ("ie", "i") if verb.endswith("ir") else ("ie",), "o": ("ue",)}.get(
        stem[place : place + 1], ()
    )
    stems = [*(stem[:place] + change + stem[place + 1 :] for change in changes), stem]
    # Spelling keeps the sound before the other conjugation's vowel: seque, pague, sumerja, incluya.
    spellings = _AR_SPELLINGS if verb.endswith("ar") else _OTHER_SPELLINGS
    return [*(s.removesuffix(old) + new for s in stems for old, new in spellings if s.endswith(old)), *stems]


STEMS = (
    {stem: verb for verb in sorted(COMMON) for stem in stems_of(verb)}
    | {verb[:-2]: verb for verb in sorted(COMMON)}
    | {stem: verb for verb, stems in _IRREGULAR_STEMS.items() for stem in stems.split()}
)
"""From a stem to its infinitive."""
del STEMS[""]
