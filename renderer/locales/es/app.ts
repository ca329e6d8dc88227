export default {
  notConnected: 'Sin conexión',
  notConnectedAbout: 'Tus conversaciones están a salvo y aparecerán aquí en cuanto esta ventana conecte con Rapport.',
  lost: 'Rapport no responde. Esta ventana se reconecta sola y lo que has escrito se conserva.',
  unauthorized: 'Esta ventana no tiene acceso a Rapport. Abre el enlace que Rapport mostró al iniciarse.',
  broken: 'No se pudo mostrar esta pantalla',
  brokenAbout: 'Tus conversaciones y borradores están a salvo. La causa: {{cause}}',
  reload: 'Recargar',
  screens: 'Pantallas',
  skip: 'Saltar al contenido',
  tabs: {
    threads: 'Hilos',
    history: 'Evolución',
    adjust: 'Ajustar',
    boundaries: 'Límites',
  },
};
