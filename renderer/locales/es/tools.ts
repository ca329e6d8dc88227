export default {
  approval: {
    label: '¿Permitir esta herramienta?',
    question: '{{name}} quiere usar «{{title}}» de {{origin}}.',
    refuse: 'Rechazar',
    once: 'Permitir una vez',
  },
  call: {
    running: 'en curso',
    failed: 'falló',
    refused: 'no permitida',
    erased: 'Sus detalles contenían algo ya olvidado o eliminado.',
    result: 'Resultado',
    took: 'Tardó {{time}}.',
    list: 'Llamadas a herramientas',
    noInput: 'Sin entrada.',
  },
  deleteSources: 'Eliminar también los mensajes que lo contaban',
  step: {
    title: 'Herramientas usadas',
    none: 'No se usó ninguna herramienta.',
    leftOut:
      'En la ventana del modelo no hubo sitio para {{tools, number}} de tus herramientas. Desactiva algunas para este compañero o dale una ventana mayor.',
  },
};
