export default {
  notConnected: 'Sem conexão',
  notConnectedAbout: 'Suas conversas estão a salvo e aparecem aqui assim que esta janela se conectar ao Rapport.',
  lost: 'O Rapport não responde. Esta janela se reconecta sozinha, e o que você digitou é mantido.',
  unauthorized: 'Esta janela não tem acesso ao Rapport. Abra o link que o Rapport mostrou ao iniciar.',
  broken: 'Não foi possível mostrar esta tela',
  brokenAbout: 'Suas conversas e rascunhos estão a salvo. A causa: {{cause}}',
  reload: 'Recarregar',
  screens: 'Telas',
  skip: 'Pular para o conteúdo',
  tabs: {
    threads: 'Histórias',
    history: 'Ao longo do tempo',
    adjust: 'Ajustar',
    boundaries: 'Limites',
  },
};
