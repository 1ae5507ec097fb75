theme-name = { $theme ->
    [capture] La captura correcta
    [defence] Defensa
    [trap] Ganar una pieza
    [shot] La combinación
    [breakthrough] El paso a dama
    [finish] El remate
    [line] Completar la línea
    [block] Tapar
    [fork] La doble amenaza
    [foresight] Frenar un ataque
    [crossing] Líneas que se cruzan
    [forcing] La secuencia forzada
    [mill] Cerrar un molino
    [stop_mill] Parar un molino
    [double_threat] Dos molinos a la vez
    [double_mill] El molino doble
    [win_a_man] Forzar un molino
    [shut_in] Acabar la partida
    [ladder] La escalera
    [build_ladder] Montar una escalera
    [block_ladder] Cortar una escalera
    [hit] Comer
    [pin] Atrapar
    [point] Cerrar una casilla
    [safety] Jugar seguro
    [mother] La madre
    [anchor] El ancla
    [barrier] Cortar el paso
    [foothold] Un punto de apoyo
    [prime] La barrera
    [escape] La huida
    [bear_off] Sacar fichas
    [escoba] La escoba
    [sevens] Los sietes
    [majority] Oros y cartas
    [guard] No dejar escoba
    [discard] Qué carta echar
    [last_hand] La última mano
   *[best_move] La mejor jugada
    }
theme-task = { $theme ->
    [capture] Gana material.
    [trap] Gana material.
    [shot] Gana material.
    [win_a_man] Gana material.
    [double_threat] Gana material.
    [defence] Hay una amenaza. Párala.
    [block] Hay una amenaza. Párala.
    [foresight] Hay una amenaza. Párala.
    [stop_mill] Hay una amenaza. Párala.
    [breakthrough] Consigue una dama.
    [line] Gana ya.
    [finish] Fuerza la victoria.
    [fork] Fuerza la victoria.
    [crossing] Fuerza la victoria.
    [forcing] Fuerza la victoria.
    [shut_in] Fuerza la victoria.
    [last_hand] Saca el máximo partido a las últimas cartas.
   *[best_move] Una jugada es mucho mejor que las demás.
    }
theme-lesson = { $theme ->
    [capture] Si puedes comer de varias formas, sigue cada una hasta el final. Lo que importa es lo que queda cuando el rival también ha comido.
    [defence] Antes de mover, pregúntate qué haría el rival si pasaras. Un peón atacado puede apartarse, recibir apoyo por detrás o cambiarse.
    [trap] Ataca un peón que no pueda moverse ni recibir apoyo, o métete entre dos para que solo se salve uno.
    [shot] Comer es obligatorio, así que al entregar un peón decides dónde cae una pieza rival. Llévala adonde puedas comer varias de golpe.
    [breakthrough] Una dama vale más que un peón. Busca un camino libre hasta la última fila, o entrega un peón para apartar al que la guarda.
    [finish] Quien no puede mover pierde. Lleva las últimas piezas rivales a la banda y déjales solo jugadas que las entreguen.
    [line] Antes que nada, mira si puedes ganar ya. Repasa filas, columnas y las dos diagonales, y los huecos en medio de una línea.
    [block] Si no puedes ganar ya, mira si el rival podría hacerlo. Lo más probable es que la amenaza venga de su última jugada.
    [fork] Una amenaza se tapa sin más. Crea dos con una jugada, y solo podrán tapar una.
    [foresight] Cuando llega la doble amenaza ya es tarde. Busca la casilla donde el rival la crearía, y ocúpala o estropéala antes.
    [crossing] Juega donde se cruzan dos de tus líneas. Mientras tapan una, la otra se convierte en doble amenaza.
    [forcing] Una amenaza deja una sola respuesta, así que puedes ver lejos. Encadena amenazas hasta que una no se pueda parar.
    [mill] Tres en línea quitan una ficha. Quita la que más necesita el rival: a menudo, una de las dos que están a punto de formar molino.
    [stop_mill] Dos fichas rivales en línea con el tercer punto libre son una amenaza. Ocupa ese punto o corta el paso hacia él.
    [double_threat] Una ficha en el cruce de dos líneas puede amenazar un molino en cada una. Solo se puede parar uno.
    [double_mill] Si al salir de un molino cierras otro, quitas una ficha en cada jugada.
    [win_a_man] Abre un molino, o acerca una tercera ficha, cuando ninguna rival llegue a tiempo al hueco.
    [shut_in] Ganas dejando al rival con dos fichas o sin jugadas. Cuando quedan pocas, calcula las dos vías.
    [ladder] Los saltos se encadenan sobre fichas de cualquiera. Prueba cada una de las tuyas, primero las últimas: un salto de lado puede abrir la cadena más larga.
    [build_ladder] Una jugada corta que pone el peldaño que falta vale más que otra larga que no lleva a nada.
    [block_ladder] El rival también sube por tus escaleras. Ponte donde tendría que caer, o quítale un peldaño.
    [hit] Si comes una ficha suelta, vuelve a empezar y tiene que entrar antes de que el rival mueva otra. Ante la duda, come.
    [pin] Una ficha atrapada no se mueve hasta que la sueltas. Cuanto más cerca de tu casa esté, más tiempo puedes retenerla.
    [point] Una casilla tuya es un refugio para ti y un obstáculo para el rival. Las mejores están en el camino de sus últimas fichas.
    [safety] Cuenta las tiradas que alcanzan una ficha suelta. A seis casillas o menos son al menos 11 de 36, si nada la protege; más lejos, solo unas pocas.
    [mother] La última ficha de tu casilla de salida es la madre. Si la atrapan, casi seguro pierdes doble: no la dejes sola y a tiro.
    [anchor] Una casilla en la casa del rival te da por dónde entrar, así que no pueden dejarte fuera.
    [barrier] En fevga basta una ficha para cerrar una casilla. Ocupa las que están justo delante de las fichas rivales, y aguanta ahí cuanto puedas.
    [foothold] Tus fichas también necesitan dónde caer. Ocupa un hueco de la barrera rival antes de que se cierre.
    [prime] Las casillas seguidas son mucho más fuertes que las sueltas. Ninguna ficha puede saltar seis seguidas.
    [escape] Tus últimas fichas tienen que escapar tarde o temprano. Huye mientras haya paso, sobre todo si vas ganando la carrera.
    [bear_off] Lleva las fichas a casa sin malgastar pips, y saca una siempre que sea seguro. Con una fuera ya no pierdes doble.
    [escoba] Limpiar la mesa vale un punto. Suma primero toda la mesa y mira si alguna de tus cartas completa 15.
    [sevens] El 7 de oros vale un punto, y los sietes otro. Prefiere la baza que lleve un siete, de la mesa o de tu mano.
    [majority] La mayoría de oros y la de cartas valen un punto cada una. Entre dos bazas, elige la de más oros, y luego la de más cartas.
    [guard] Una mesa que suma de 5 a 14 se barre con una carta. Deja menos de 5, o 15 o más, o una suma que solo se complete con cartas que ya han salido.
    [discard] Lo que dejas en la mesa se lo puede llevar el rival. Guarda tus sietes y oros, y no pongas a tiro los que hay en la mesa.
    [last_hand] Acabado el mazo, las cartas que no has visto son la mano del rival, y puedes calcularlo todo. Quien hace la última baza se lleva lo que sobra.
   *[best_move] Una jugada es mucho mejor que las demás. Mira cada respuesta antes de elegir.
    }
