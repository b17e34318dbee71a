#pragma once

#include "app/window/classroom/talk_files.h"
#include "app/window/classroom/view_exporter.h"
#include "app/window/controls.h"
#include "app/window/keyboard.h"
#include "app/window/learning/keepsake_offer.h"
#include "app/window/learning/progress_menu.h"
#include "app/window/learning/tutor.h"
#include "app/window/learning/worksheet_maker.h"
#include "app/window/map_editor.h"
#include "app/window/narration.h"
#include "app/window/navigator.h"
#include "app/window/preferences.h"
#include "app/window/scene_menu.h"

namespace sightline {

/// All that the views are given.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is started with one.")
    Q_PROPERTY(sightline::Preferences* preferences READ preferences CONSTANT FINAL)
    Q_PROPERTY(sightline::Session* session READ session CONSTANT FINAL)
    Q_PROPERTY(sightline::Navigator* navigator READ navigator CONSTANT FINAL)
    Q_PROPERTY(sightline::SceneMenu* scenes READ scenes CONSTANT FINAL)
    Q_PROPERTY(sightline::MapEditor* mapEditor READ mapEditor CONSTANT FINAL)
    Q_PROPERTY(sightline::KeepsakeOffer* keepsake READ keepsake CONSTANT FINAL)
    Q_PROPERTY(sightline::Player* player READ player CONSTANT FINAL)
    Q_PROPERTY(sightline::Controls* controls READ controls CONSTANT FINAL)
    Q_PROPERTY(sightline::Narration* narration READ narration CONSTANT FINAL)
    Q_PROPERTY(sightline::Keyboard* keyboard READ keyboard CONSTANT FINAL)
    Q_PROPERTY(sightline::Prompter* prompter READ prompter CONSTANT FINAL)
    Q_PROPERTY(sightline::Tutor* tutor READ tutor CONSTANT FINAL)
    Q_PROPERTY(sightline::ProgressMenu* progress READ progress CONSTANT FINAL)
    Q_PROPERTY(sightline::WorksheetMaker* worksheets READ worksheets CONSTANT FINAL)
    Q_PROPERTY(sightline::Errands* errands READ errands CONSTANT FINAL)
    Q_PROPERTY(sightline::Presenter* presenter READ presenter CONSTANT FINAL)
    Q_PROPERTY(sightline::TalkEditor* talk READ talk CONSTANT FINAL)
    Q_PROPERTY(sightline::TalkFiles* talkFiles READ talkFiles CONSTANT FINAL)
    Q_PROPERTY(sightline::ViewExporter* exporter READ exporter CONSTANT FINAL)

public:
    App(Preferences& preferences, Logbook& logbook, State state, const Look& look)
        : m_preferences(preferences), m_logbook(logbook), m_session(std::move(state), look) {
        connect(&m_scenes, &SceneMenu::entering, &m_tutor, &Tutor::close);
        connect(&m_scenes, &SceneMenu::talkFileBrought, &m_talkFiles, &TalkFiles::open);
        connect(&m_scenes, &SceneMenu::talkTextBrought, &m_talkFiles, &TalkFiles::paste);
    }

    Preferences* preferences() { return &m_preferences; }
    Session* session() { return &m_session; }
    Navigator* navigator() { return &m_navigator; }
    SceneMenu* scenes() { return &m_scenes; }
    MapEditor* mapEditor() { return &m_mapEditor; }
    KeepsakeOffer* keepsake() { return &m_keepsake; }
    Player* player() { return &m_player; }
    Controls* controls() { return &m_controls; }
    Narration* narration() { return &m_narration; }
    Keyboard* keyboard() { return &m_keyboard; }
    Prompter* prompter() { return &m_prompter; }
    Tutor* tutor() { return &m_tutor; }
    ProgressMenu* progress() { return &m_progress; }
    WorksheetMaker* worksheets() { return &m_worksheets; }
    Errands* errands() { return &m_errands; }
    Presenter* presenter() { return &m_presenter; }
    TalkEditor* talk() { return &m_talk; }
    TalkFiles* talkFiles() { return &m_talkFiles; }
    ViewExporter* exporter() { return &m_exporter; }

private:
    Preferences& m_preferences;
    Logbook& m_logbook;
    Session m_session;
    Prompter m_prompter{m_session};
    Errands m_errands{m_session};
    Navigator m_navigator{m_session, m_logbook};
    SceneMenu m_scenes{m_session, m_prompter, m_errands};
    MapEditor m_mapEditor{m_session, m_prompter, m_errands};
    KeepsakeOffer m_keepsake{m_session, m_prompter, m_errands};
    Player m_player{m_session};
    Controls m_controls{m_session};
    Narration m_narration{m_session};
    Keyboard m_keyboard{m_session, m_player};
    Tutor m_tutor{m_session, m_navigator, m_logbook};
    ProgressMenu m_progress{m_session, m_prompter, m_logbook};
    WorksheetMaker m_worksheets{m_session, m_prompter, m_errands};
    Presenter m_presenter{m_session, m_navigator, m_player, m_tutor};
    TalkEditor m_talk{m_session, m_tutor, m_presenter};
    TalkFiles m_talkFiles{m_session, m_prompter, m_errands, m_presenter, m_talk, m_logbook.folder() + "/unsaved"};
    ViewExporter m_exporter{m_session, m_prompter, m_errands};
};

} // namespace sightline
