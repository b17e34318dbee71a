#include "app/window/rows.h"

namespace sightline {

void Rows::set(const Table& rows) {
    const int before = rowCount();
    const int after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < std::min(before, after); ++row)
        if (std::exchange(m_rows[row], rows[row]) != rows[row])
            emit dataChanged(index(row), index(row));
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (after != before)
        emit countChanged();
}

QHash<int, QByteArray> Rows::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < m_roles.size(); ++role)
        names[Qt::UserRole + role] = m_roles[role];
    return names;
}

} // namespace sightline
