command-moderate = moderar
    .description = Anule uma partida, oculte um membro da classificação ou comece uma temporada
command-moderate-void = anular
    .description = Anule uma partida concluída de um membro e corrija as pontuações
command-moderate-hide = ocultar
    .description = Tire um membro das classificações deste servidor
command-moderate-unhide = mostrar
    .description = Devolva um membro às classificações deste servidor
command-moderate-season = temporada
    .description = Reinicie todas as pontuações e guarde as classificações anteriores
command-moderate-member = membro
    .description = De quem se trata

moderate-button-cancel = Cancelar
moderate-button-void = Anular a partida
moderate-button-hide = Ocultar
moderate-button-unhide = Voltar a mostrar
moderate-button-season = Começar a temporada { $season }
moderate-cancelled = Nada foi alterado.

moderate-which-match = Qual partida de { $member } você quer anular? A mais recente vem primeiro.
moderate-choose = Escolha uma partida
moderate-ask-void = Anular esta partida? Ela não mudou nenhuma pontuação, e deixará de contar entre as vitórias, os empates e as derrotas. Não dá para desfazer.
moderate-ask-void-rated = Anular esta partida? Ela deixará de contar e as pontuações serão recalculadas sem ela. Não dá para desfazer.
moderate-voided = A partida foi anulada e não conta mais para ninguém.
moderate-void-unheard = O Gato não conseguiu anunciar a anulação neste canal, por isso nada mudou. Tente de novo, aqui ou em outro canal.
moderate-void-news = { $moderator } anulou esta partida, que não conta mais:
moderate-void-is-public = Isso é anunciado com o seu nome, aqui e onde a partida foi jogada.

moderate-ask-hide = Tirar { $member } das classificações e das tabelas diárias deste servidor? A pessoa ainda pode jogar, e as partidas dela continuam valendo pontos.
moderate-ask-unhide = Devolver { $member } às classificações e às tabelas diárias deste servidor, com as pontuações que tem agora?
moderate-hidden = { $member } não aparece mais nas classificações. Para desfazer, use `{ COMMAND("moderate", "unhide") }`.
moderate-unhidden = { $member } voltou às classificações.

moderate-ask-season = Começar a temporada { $season }? Todas as pontuações deste servidor recomeçam, e isso é anunciado neste canal. As classificações da temporada { $old } ficam guardadas, assim como as vitórias, os empates e as derrotas. Não dá para desfazer.
moderate-season-begun = A temporada { $season } começou.
moderate-season-had-begun = A temporada { $season } já tinha começado, então nada foi alterado.
moderate-season-news = **{ $moderator } abriu a temporada { $season }**, e todas as pontuações recomeçam. Veja como a anterior terminou com `{ COMMAND("leaderboard") } temporada:{ $old }`.

refusal-moderate-needs-permission = Para moderar é preciso ter a permissão Gerenciar mensagens. Peça a quem modera este servidor.
refusal-nothing-to-void = { $member } não tem aqui nenhuma partida concluída contra outro membro que possa ser anulada. Para encerrar sem resultado uma partida em andamento, use `{ COMMAND("reset") }` no canal dela.
refusal-void-gone = Essa partida já foi anulada ou não está mais registrada. Nada foi alterado.
refusal-member-hidden = { $member } já está fora das classificações. Para trazer de volta, use `{ COMMAND("moderate", "unhide") }`.
refusal-member-not-hidden = Ninguém tirou { $member } das classificações, então não há nada a desfazer.
