export default {
  language: {
    label: 'Idioma do app',
    about: 'Para botões, menus, datas e números. Os companheiros respondem no idioma em que você escreve.',
    hint: 'As traduções foram escritas por um modelo de linguagem.',
    system: 'Como o sistema ({{language}})',
  },
  about: {
    title: 'Sobre',
    keywords: 'versão pastas',
    path: 'o caminho ({{folder}})',
    line: 'Seus companheiros são IAs. Os sentimentos são calculados e as histórias são ficção. O Rapport não envia telemetria.',
    data: 'Pasta de dados',
    dataAbout: 'Guarda todas as conversas, memórias e ajustes.',
    models: 'Pasta de modelos',
    modelsAbout: 'Guarda os modelos baixados. Eles podem ser baixados de novo.',
  },
  appearance: {
    title: 'Aparência',
    keywords: 'tema cores idioma language',
    about: 'A cor de destaque vem do companheiro com quem você conversa.',
  },
  theme: {
    title: 'Tema',
    about: '“Sistema” acompanha o computador quando ele alterna entre claro e escuro.',
    system: 'Sistema',
    light: 'Claro',
    dark: 'Escuro',
  },
  connections: 'Conexões',
  thisApp: 'Este app',
  models: {
    title: 'Modelos',
    keywords: 'provedor chave Gemini OpenAI download roteamento',
  },
  gym: {
    title: 'Academia de modelos',
    keywords: 'comparar testar',
  },
  care: {
    title: 'Cuidado',
    keywords: 'mensagens espontâneas silêncio região segurança',
  },
  tools: {
    title: 'Ferramentas',
    keywords: 'servidores MCP',
  },
  peers: {
    title: 'Outros agentes',
    keywords: 'A2A publicar',
  },
  api: {
    keywords: 'token porta referência',
  },
  profiles: {
    title: 'Perfis',
    keywords: 'nome usuário',
  },
  data: {
    title: 'Seus dados',
    keywords: 'backups restaurar excluir',
  },
};
