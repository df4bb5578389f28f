# Neighborz in Spanish: cardgen build neighborz --lang es
# The relations (Grandmother, Baby Son...) stay in English, because the game teaches them.
name: Neighborz
description: En esta calle viven seis familias muy divertidas. Forma sus árboles y quédate sin cartas antes que nadie.
rulebook: neighborz.es.md
credits: >
  Personajes adaptados de Open Peeps (Pablo Stanley, CC0) y react-peeps (Emre Çakır, MIT).
  Objetos: Fluent Emoji (Microsoft, MIT). Emblemas: Delapouite y Lorc, game-icons.net
  (creativecommons.org/licenses/by/3.0), recoloreados. Fuentes: Nunito y Lilita One (OFL).

vars:
  action:
    label: Acción
    note: Puedes jugarla en vez de una carta de familia.
  box:
    tagline: El juego del árbol familiar
    players: jugadores
    ages: Edad
    minutes: minutos
    family: cartas de familia
    action: de acción
    rules: y las reglas
    learn: ¡Aprende los parentescos en inglés!

cards:
  johnson-grandmother:
    name: Joan Johnson
    joke: |-
      «Empezó siendo un gorro.
      Se me olvidó parar».
  johnson-grandfather:
    name: Joe Johnson
    joke: |-
      «¿Dónde están mis lentes?
      ¿Y mis otros lentes?»
  johnson-mother:
    name: Julia Johnson
    joke: |-
      «Entran diez calcetines.
      Salen nueve».
  johnson-father:
    name: Jim Johnson
    joke: |-
      «¡Ya arreglé el fregadero!
      Y ahora tenemos piscina».
  johnson-teen-daughter:
    name: Jade Johnson
    joke: |-
      «Estoy muy ocupada.
      Este gato lleva sombrero».
  johnson-teen-son:
    name: Josh Johnson
    joke: |-
      «¿Por qué me despiertan?
      Apenas es mediodía».
  johnson-daughter:
    name: Jenny Johnson
    joke: |-
      «El perro se comió mi tarea.
      Tuve que ponerle queso».
  johnson-son:
    name: Jack Johnson
    joke: |-
      «Un dinosaurio no se baña.
      Lo dice la ciencia».
  johnson-baby-daughter:
    name: Joy Johnson
    joke: |-
      Tiene un año.
      Es la jefa.
  johnson-baby-son:
    name: Jojo Johnson
    joke: |-
      La cena estaba rica.
      Ahora es un sombrero.
  greenthumb-grandmother:
    name: Rose Greenthumb
    joke: |-
      «Hablo con mis plantas.
      El cactus es un maleducado».
  greenthumb-grandfather:
    name: Herb Greenthumb
    joke: |-
      «Solo me senté
      cinco minutos».
  greenthumb-mother:
    name: Daisy Greenthumb
    joke: |-
      «¡Hoy hay sopa de zanahoria!
      Y todos los días hasta junio».
  greenthumb-father:
    name: Basil Greenthumb
    joke: |-
      «Seis meses de trabajo.
      Un tomate.
      Hay para todos».
  greenthumb-teen-daughter:
    name: Ivy Greenthumb
    joke: |-
      «Sí cuido el huerto, papá.
      Voy por el nivel 12».
  greenthumb-teen-son:
    name: Ash Greenthumb
    joke: |-
      «Papá poda los arbustos.
      También me corta el pelo».
  greenthumb-daughter:
    name: Lily Greenthumb
    joke: |-
      «Planté un caramelo.
      Ahora, a esperar».
  greenthumb-son:
    name: Sprout Greenthumb
    joke: |-
      «Este es Cohete.
      Va a toda velocidad».
  greenthumb-baby-daughter:
    name: Poppy Greenthumb
    joke: |-
      Menú del día: barro.
      ¡Cinco estrellas!
  greenthumb-baby-son:
    name: Bud Greenthumb
    joke: |-
      Ponlo al sol.
      Añade leche.
      Mira cómo crece.
  baker-grandmother:
    name: Hazel Baker
    joke: |-
      «¿Solo nueve panqueques?
      ¿Te sientes mal, cariño?»
  baker-grandfather:
    name: Graham Baker
    joke: |-
      «Este pan es más viejo
      que tu padre».
  baker-mother:
    name: Honey Baker
    joke: |-
      «No está quemado.
      Está muy, muy dorado».
  baker-father:
    name: Benny Baker
    joke: |-
      «Hice 20 galletas.
      Aquí están las dos».
  baker-teen-daughter:
    name: Candy Baker
    joke: |-
      «¡No te lo comas!
      Me faltan 50 fotos».
  baker-teen-son:
    name: Chip Baker
    joke: |-
      «La pizza subió.
      La pizza bajó».
  baker-daughter:
    name: Cherry Baker
    joke: |-
      «¿Pastel?
      ¿Qué pastel?»
  baker-son:
    name: Alfie Baker
    joke: |-
      «No puedo hacer el pastel.
      El huevo me dijo hola».
  baker-baby-daughter:
    name: Muffin Baker
    joke: |-
      Un diente.
      Seis rosquillas.
      Ningún problema.
  baker-baby-son:
    name: Bun Baker
    joke: |-
      La receta no decía
      «añadir un bebé».
  fisher-grandmother:
    name: Pearl Fisher
    joke: |-
      «Muy pequeño.
      De vuelta al agua».
  fisher-grandfather:
    name: Sandy Fisher
    joke: |-
      «¡Era ASÍ de grande!
      Se encogió por el camino».
  fisher-mother:
    name: Marina Fisher
    joke: |-
      «¿Te gusta mi sombrero?
      A él le gusto yo».
  fisher-father:
    name: Rod Fisher
    joke: |-
      «¡Una bota más
      y ya tengo el par!»
  fisher-teen-daughter:
    name: Coral Fisher
    joke: |-
      «Tres horas. Sin peces.
      Sin wifi. Socorro».
  fisher-teen-son:
    name: Finn Fisher
    joke: |-
      «Los gatos me adoran.
      No sé por qué».
  fisher-daughter:
    name: Shelly Fisher
    joke: |-
      «¡Atrapé un cangrejo!
      No, espera.
      Él me atrapó a mí».
  fisher-son:
    name: Gil Fisher
    joke: |-
      «Lo siento, pez.
      El gusano es mi amigo».
  fisher-baby-daughter:
    name: Minnie Fisher
    joke: |-
      Capitana de la bañera.
      Le teme al champú.
  fisher-baby-son:
    name: Bob Fisher
    joke: |-
      Cree que es un pato.
      Los patos también lo creen.
  painter-grandmother:
    name: Violet Painter
    joke: |-
      «No es una papa.
      Es tu abuelo».
  painter-grandfather:
    name: Leo Painter
    joke: |-
      «Pinto despacio.
      Pero como muy rápido».
  painter-mother:
    name: Scarlet Painter
    joke: |-
      «Le pedí al gato
      que se moviera.
      Dos veces».
  painter-father:
    name: Art Painter
    joke: |-
      «¿Ya está seca la puerta? No.
      ¿Y ahora? Tampoco».
  painter-teen-daughter:
    name: Raven Painter
    joke: |-
      «Uso muchos colores:
      negro y negro oscuro».
  painter-teen-son:
    name: Clay Painter
    joke: |-
      «Un gato blanco en la nieve.
      ¡Terminado!»
  painter-daughter:
    name: Ruby Painter
    joke: |-
      «El papel es muy pequeño.
      La pared es perfecta».
  painter-son:
    name: Rusty Painter
    joke: |-
      «Claro que tiene seis patas.
      Es un caballo rápido».
  painter-baby-daughter:
    name: Rosie Painter
    joke: |-
      Es muy mala jugando
      a esconderse.
  painter-baby-son:
    name: Indigo Painter
    joke: |-
      Su color favorito es el rojo.
      Es el que mejor sabe.
  walker-grandmother:
    name: Heather Walker
    joke: |-
      «Tengo 92 años.
      Intenta seguirme el paso».
  walker-grandfather:
    name: Miles Walker
    joke: |-
      «Cada día corro
      contra la tortuga.
      Algún día ganaré».
  walker-mother:
    name: Sierra Walker
    joke: |-
      «No estamos perdidos.
      Los árboles están al revés».
  walker-father:
    name: Cliff Walker
    joke: |-
      «Tranquilos, niños.
      Aquí no hay osos».
  walker-teen-daughter:
    name: Brooke Walker
    joke: |-
      «Caminamos seis horas.
      Para ver una piedra».
  walker-teen-son:
    name: Forrest Walker
    joke: |-
      «Traje algo para picar.
      La carpa no cabía».
  walker-daughter:
    name: Fern Walker
    joke: |-
      «¡Mira, un gatito!
      ¿Por qué corren todos?»
  walker-son:
    name: Rocky Walker
    joke: |-
      «¿Ya llegamos?
      ¿Y ahora?
      ¿Y ahora?»
  walker-baby-daughter:
    name: Skye Walker
    joke: |-
      Subió seis montañas.
      Durmió todo el camino.
  walker-baby-son:
    name: Scout Walker
    joke: |-
      Walker significa
      «caminante».
      Dale tiempo.
  unplanned-pregnancy:
    name: Embarazo sorpresa
    rule: El siguiente jugador **roba 2 cartas**.
    joke: ¡Sorpresa! ¡Son mellizos!
  nap-time:
    name: Hora de la siesta
    rule: El siguiente jugador **pierde un turno**.
    joke: «Solo estoy descansando la vista».
  birthday-party:
    name: Fiesta de cumpleaños
    rule: Todos los demás **roban 1 carta**.
    joke: ¡Hay regalitos para todos!
  play-date:
    name: Tarde de juegos
    rule: Juega **otro turno**.
    joke: «¡Cinco minutos más! ¡Por favor!»
