export default {
  language: {
    label: 'Idioma de la app',
    about: 'Para botones, menús, fechas y números. Los compañeros responden en el idioma en que escribes.',
    hint: 'Las traducciones las escribió un modelo de lenguaje.',
    system: 'Como el sistema ({{language}})',
  },
  about: {
    title: 'Acerca de',
    keywords: 'versión carpetas',
    path: 'la ruta ({{folder}})',
    line: 'Tus compañeros son IA. Sus emociones se calculan y sus historias son ficción. Rapport no envía telemetría.',
    data: 'Carpeta de datos',
    dataAbout: 'Contiene todas las conversaciones, recuerdos y ajustes.',
    models: 'Carpeta de modelos',
    modelsAbout: 'Contiene los modelos descargados. Se pueden volver a descargar.',
  },
  appearance: {
    title: 'Apariencia',
    keywords: 'tema colores idioma language',
    about: 'El color de acento viene del compañero con el que hablas.',
  },
  theme: {
    title: 'Tema',
    about: '«Sistema» sigue a tu equipo cuando cambia entre claro y oscuro.',
    system: 'Sistema',
    light: 'Claro',
    dark: 'Oscuro',
  },
  connections: 'Conexiones',
  thisApp: 'Esta app',
  models: {
    title: 'Modelos',
    keywords: 'proveedor clave Gemini OpenAI descarga enrutado',
  },
  gym: {
    title: 'Gimnasio de modelos',
    keywords: 'comparar probar',
  },
  care: {
    title: 'Cuidado',
    keywords: 'mensajes espontáneos horas de silencio región seguridad',
  },
  tools: {
    title: 'Herramientas',
    keywords: 'servidores MCP',
  },
  peers: {
    title: 'Otros agentes',
    keywords: 'A2A publicar',
  },
  api: {
    keywords: 'token puerto referencia',
  },
  profiles: {
    title: 'Perfiles',
    keywords: 'nombre usuario',
  },
  data: {
    title: 'Tus datos',
    keywords: 'copias restaurar eliminar',
  },
};
