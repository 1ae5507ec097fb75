rule-notation = Las jugadas se escriben así: { $example }
rule-lines-turns = Las marcas { $marks } ocupan por turno, en ese orden, una casilla vacía.
rule-lines-teams = Los { $players } jugadores van por turno, y quienes comparten marca forman equipo.
rule-lines-gravity = Solo se elige la columna: la marca cae a su casilla vacía más baja.
rule-lines-flat = El tablero tiene { $width } de ancho y { $height } de alto. Una línea son { $k } marcas iguales seguidas: en horizontal, vertical o diagonal.
rule-lines-cube = Las { $k } capas van una sobre otra. Una línea son { $k } marcas iguales en recta, dentro de una capa o atravesándolas todas. Hay { $lines }.
rule-lines-polar = Una línea son cinco marcas iguales: a lo largo de un sector, por un anillo o en una espiral que gira un sector en cada anillo. Ninguna cruza el centro.
rule-lines-end = Quien haga la primera línea { $misere ->
    [1] pierde
   *[0] gana
  }. Un tablero lleno sin línea es empate.
rule-lines-longer = Una fila más larga { $exact ->
    [1] no vale
   *[0] también vale
  }.
rule-morris-play = Cada bando tiene { $men } fichas y empiezan las blancas. Se colocan por turno en puntos libres. Después, en cada turno se desliza una por una línea a un punto libre contiguo.
rule-morris-mill = Tres en una línea son un molino. { $removes ->
    [1] Cerrar uno, o dos a la vez, quita una ficha rival. Las de un molino están a salvo mientras su bando tenga otras.
   *[0] El primer molino gana, aunque queden fichas por colocar.
  }
rule-morris-flying = El bando que se queda con tres fichas vuela: mueve a cualquier punto libre.
rule-morris-end = Pierde quien no puede mover{ $removes ->
    [1] , y también quien se queda con dos fichas. Cincuenta jugadas por bando sin quitar ficha son tablas
   *[0] { "" }
  }. A la tercera vez que se da una posición, son tablas.
rule-halma-start = Cada uno de los { $players } jugadores tiene diez fichas en una punta de la estrella y las lleva a la punta opuesta. Empieza X y se sigue en el sentido del reloj.
rule-halma-move = Una ficha da un paso a un agujero libre contiguo, o salta una ficha vecina de cualquier color hasta el agujero libre de detrás. Puede seguir saltando y parar cuando quieras. No se come nada.
rule-halma-end = Ganas cuando la punta opuesta está llena y al menos una de sus fichas es tuya, así que quedarse en casa no bloquea a nadie. Tras { $limit } jugadas cada uno gana quien tenga menos filas por recorrer, y si hay empate son tablas.
rule-draughts-start = Cada bando tiene { $men } peones en un tablero de { $size } por { $size }. Empieza: { $first }. Un peón da un paso a una casilla vacía, { $straight ->
    [1] de frente o de lado
   *[0] en diagonal hacia delante
  }.
rule-draughts-capture = Un peón come saltando una pieza contigua, { $ways ->
    [2] de frente o de lado
    [1] hacia delante o hacia atrás
   *[0] solo hacia delante
  }, hasta la casilla vacía de detrás. Comer es obligatorio, y la pieza que puede volver a saltar sigue.
rule-draughts-kings-safe = Un peón no puede comer una dama.
rule-draughts-choice = Entre varias capturas, { $choice ->
    [king] la de una dama va antes que la de un peón
    [pieces] hay que comer el mayor número de piezas
    [kings] hay que comer el mayor número de piezas, y luego el de damas
    [italian] hay que comer más piezas; luego, comer con dama; luego, comer más damas; luego, comer antes una dama
   *[free] se elige cualquiera
  }.
rule-draughts-removal = { $straight ->
    [1] Cada pieza se retira al saltarla, y la cadena no puede dar media vuelta.
   *[0] Las piezas comidas estorban hasta que acaba la jugada, y ninguna se salta dos veces.
  }
rule-draughts-crowning = El peón que acaba en la última fila se hace dama. Si llega comiendo, { $passing ->
    [king] corona en el acto y sigue como dama
    [man] sigue como peón si puede
   *[stops] la jugada termina ahí
  }.
rule-draughts-king = La dama { $kind ->
    [2] vuela por filas y columnas y come a distancia. Debe caer donde pueda seguir comiendo, si lo hay
    [1] vuela por las diagonales y come a distancia. Debe caer donde pueda seguir comiendo, si lo hay
   *[0] mueve y come como un peón, pero también hacia atrás
  }.
rule-draughts-end = { $blocked ->
    [wins] Gana el bando que se queda sin piezas o sin jugada.
    [count] Cuando quien mueve no tiene jugada, gana quien tenga más piezas, luego más damas, y si no son tablas.
   *[loses] Pierde el bando que se queda sin piezas o sin jugada.
  }
rule-draughts-draw = Son tablas a la tercera vez que se da una posición, o tras { $moves } jugadas por bando sin comer ni mover peón.
rule-draughts-endings = { $endings ->
    [international] Cuando ambos tienen dama, tres piezas tienen 16 jugadas para ganar a una, y menos piezas tienen 5. También son 5 mientras la dama solitaria sea dueña de la diagonal principal.
    [russian] Cuando ambos tienen dama, un final de hasta tres piezas hay que ganarlo en 5 jugadas, igual que el de tres piezas contra una dama dueña de la diagonal principal. En los demás hay que comer o coronar en 15 jugadas con tres damas contra una, 30 con hasta cinco piezas y 60 con hasta siete.
    [forzosa] Tres damas con la diagonal principal tienen 12 jugadas para cazar a una: es la forzosa.
    [thirteen] Tres damas tienen 13 jugadas para cazar a una.
   *[one] Una pieza contra una son tablas.
  }
rule-tavli-race = Cada bando lleva quince fichas desde su casilla 24 hasta su casa, las casillas 1 a 6, y luego las saca.
rule-tavli-dice = Cada dado mueve una ficha esa distancia, a una casilla que no esté cerrada. Un doble da { $steps } pasos. Hay que usar todos los que se pueda, y si solo cabe un dado u otro, el mayor.
rule-tavli-opening = { $opening ->
    [1] Se sortea quién tira primero.
    [2] Cada uno tira un dado, y el mayor vuelve a tirar los dos. En un encuentro, empieza quien ganó la anterior.
   *[0] Cada uno tira un dado, y el mayor juega esos dos.
  }
rule-portes = En Portes los bandos van en sentidos opuestos, y dos fichas cierran una casilla. Caer sobre una ficha sola la manda a la barra, y debe volver a entrar antes de mover otra.
rule-plakoto = En Plakoto todas salen de la 24, y los bandos van en sentidos opuestos. Caer sobre una ficha sola la atrapa hasta que se vayan las de encima. Cierran una casilla dos fichas, o una que atrapa. Con una ficha atrapada no se puede sacar.
rule-plakoto-mother = La última ficha de la 24 es la madre. Si te la atrapan pierdes doble, salvo que al rival le quede alguna en su 24. Si están atrapadas las dos, es empate.
rule-fevga = En Fevga todas salen de la 24, que es la 12 del rival, y ambos van en el mismo sentido. Una ficha cierra una casilla. La primera debe pasar la salida rival antes de mover otra.
rule-fevga-limits = No puedes ocupar tus seis casillas de la 19 a la 24. Si todas las fichas rivales están en una casilla, debes dejar abierta una de las seis siguientes cuando puedas.
rule-tavli-end = Con todas en casa, un dado saca una ficha de su casilla, o de la más atrasada si es mayor. Quien saca todas gana 1 punto, o 2 si el rival no ha sacado ninguna. No hay cubo.
rule-tavli-match = Se juegan los tres por turno, hasta que alguien llega a { $target }.
rule-escoba-deal = Las cuarenta cartas valen del 1 al 7, la sota 8, el caballo 9 y el rey 10. Se ponen cuatro boca arriba y se dan tres a cada uno. Sale el mano, y al acabarlas se dan otras tres hasta agotar el mazo.
rule-escoba-players = { $players ->
    [4] Los cuatro juegan por parejas, con los compañeros enfrente.
   *[other] Cada uno de los tres juega por su cuenta.
  }
rule-escoba-play = En tu turno juegas una carta. Si suma 15 con otras de la mesa, { $forced ->
    [1] debes
   *[0] puedes
  } llevarte la baza. Si no, se queda en la mesa.
rule-escoba-sweep = Llevarse toda la mesa es una escoba. Al final, quien hizo la última baza se lleva lo que queda, sin que sea escoba.
rule-escoba-dealt = Si las cuatro primeras suman 15 o 30, { $who ->
    [1] se las lleva quien reparte, con una escoba o dos
    [2] se las lleva el mano, con una escoba o dos
   *[0] se quedan en la mesa
  }.
rule-escoba-count = Hay un punto por escoba, uno por el 7 de oros y uno por ir delante en cartas, en oros y en: { $prize }. Si hay empate, el punto no es de nadie.
rule-escoba-setenta = La setenta suma tu mejor carta de cada palo, y hacen falta los cuatro. Del as al rey valen { $values }.
rule-escoba-end = { $target ->
    [0] Se juega una sola ronda, y gana quien tenga más puntos.
   *[other] La mano va pasando en cada ronda, hasta que alguien va delante con { $target } o más.
  }
