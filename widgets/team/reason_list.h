#pragma once

class QTableView;

namespace covey {

class Playhead;

/// Every decision and message with its reason, or the selected member's. Its current row is the playhead's moment.
QTableView* makeReasonList(Playhead& playhead);

} // namespace covey
