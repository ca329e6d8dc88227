export default {
  approval: {
    label: 'Permitir esta ferramenta?',
    question: '{{name}} quer usar “{{title}}” de {{origin}}.',
    refuse: 'Recusar',
    once: 'Permitir uma vez',
  },
  call: {
    running: 'em andamento',
    failed: 'falhou',
    refused: 'não permitida',
    erased: 'Os detalhes tinham algo já esquecido ou excluído.',
    result: 'Resultado',
    took: 'Levou {{time}}.',
    list: 'Chamadas de ferramentas',
    noInput: 'Sem entrada.',
  },
  deleteSources: 'Excluir também as mensagens que contavam isso',
  step: {
    title: 'Ferramentas usadas',
    none: 'Nenhuma ferramenta foi chamada.',
    leftOut:
      'A janela do modelo não teve espaço para {{tools, number}} das suas ferramentas. Desligue algumas para este companheiro ou aumente a janela.',
  },
};
