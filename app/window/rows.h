#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sightline {

/// A list for QML whose delegates live on when the values change, even in the middle of a drag.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("C++ fills it.")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged FINAL)

public:
    using Table = QList<QVariantList>;

    Rows(QByteArrayList roles, QObject* owner) : QAbstractListModel(owner), m_roles(std::move(roles)) {}

    /// Each row has one value for each role.
    void set(const Table& rows);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return m_rows.value(index.row()).value(role - Qt::UserRole);
    }
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    QByteArrayList m_roles;
    Table m_rows;
};

} // namespace sightline
