import type { Catalogue } from "../index.js";

/** Commands and subcommands are typed, so their names avoid accents. Options are picked from a list. */
export const commands: Catalogue["commands"] = {
  start: {
    name: "jugar",
    description: "Empieza una partida contra Gato o contra otra persona",
    opponent: { name: "rival", description: "A quién desafías. Si no eliges a nadie, juegas contra Gato" },
    open: { name: "abierto", description: "Deja que cualquiera acepte el desafío" },
    level: { name: "nivel", description: "El nivel de Gato, si juegas contra él (por defecto, medio)" },
    side: { name: "bando", description: "El bando con el que juegas" },
    position: {
      name: "posición",
      description: "Empieza desde esta posición, tal como la muestra /tablero en formato texto",
    },
  },
  move: {
    name: "mover",
    description: "Haz una jugada",
    to: { name: "jugada", description: "La casilla o la jugada, como b2 o a1-b2" },
  },
  reset: {
    name: "terminar",
    description: "Termina la partida de este canal. Contra otra persona, cuenta como rendirse",
  },
  restart: { name: "reiniciar", description: "Vuelve a empezar el mismo juego con un tablero nuevo" },
  board: {
    name: "tablero",
    description: "Vuelve a mostrar el tablero",
    format: {
      name: "formato",
      description: "Una imagen para todo el canal, o texto con todas las jugadas solo para ti",
      image: "imagen",
      text: "texto",
    },
  },
  help: {
    name: "ayuda",
    description: "Cómo se juega",
    game: { name: "juego", description: "El juego cuyas reglas quieres ver" },
  },
  hint: { name: "pista", description: "Mira la mejor jugada, si juegas contra Gato o en solitario" },
  review: {
    name: "analizar",
    description: "Repasa una partida terminada y descubre dónde se decidió",
    match: { name: "partida", description: "Una de tus partidas recientes (por defecto, la última)" },
  },
  daily: { name: "diario", description: "El reto de hoy de Encerrar al gato, igual para todo el mundo" },
  stats: {
    name: "perfil",
    description: "Estadísticas: victorias, empates, derrotas y puntuación",
    member: { name: "miembro", description: "De quién son las estadísticas (por defecto, las tuyas)" },
  },
  leaderboard: {
    name: "ranking",
    description: "La clasificación de este servidor",
    game: { name: "juego", description: "Un solo juego (por defecto, todos juntos)" },
  },
  settings: {
    name: "ajustes",
    description: "Tus ajustes y los del servidor",
    me: {
      name: "personales",
      description: "Consulta o cambia tus ajustes",
      boards: {
        name: "tableros",
        description: "Los tableros de texto funcionan mejor con lectores de pantalla",
        image: "imagen",
        text: "texto",
      },
      pings: { name: "avisos", description: "Si quieres que Gato te avise cuando sea tu turno" },
    },
    server: {
      name: "servidor",
      description: "Consulta los ajustes del servidor, o cámbialos con el permiso Gestionar servidor",
      language: {
        name: "idioma",
        description: "El idioma de los tableros",
        automatic: "el de quien empiece la partida",
      },
      idleMinutes: {
        name: "minutos-de-espera",
        description: "Cuánto tiempo se puede tardar en hacer una jugada",
      },
      allowChannel: {
        name: "permitir-canal",
        description: "Añade un canal a la lista de canales donde se pueden empezar partidas",
      },
      removeChannel: { name: "quitar-canal", description: "Quita un canal de esa lista" },
      allChannels: {
        name: "todos-los-canales",
        description: "Vacía la lista para que se pueda jugar en cualquier canal",
      },
    },
    erase: {
      name: "borrar",
      description: "Borra todo lo que Gato guarda sobre ti. Antes te pide confirmación",
    },
  },
};

export const help: Catalogue["help"] = {
  intro:
    "Juegos de mesa para dos. Usa `/jugar` para enfrentarte a Gato o desafiar a alguien, y haz cada jugada con un botón.",
  commands: "Comandos",
  chooseGame: "Toca un juego para ver sus reglas.",
  start: (subcommand) => `Empieza una partida con \`/jugar ${subcommand}\`.`,
};
